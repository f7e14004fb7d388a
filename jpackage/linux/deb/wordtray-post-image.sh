#!/bin/sh
# jpackage runs this in the package's root, just before packing it. It would register the menu entry from maintainer
# scripts, which fail on a system without menus. As plain files, everything is installed and removed by dpkg itself.
set -eu
umask 022
linux="$WORDTRAY_SOURCE/jpackage/linux"
id=org.wordtray.Wordtray
version=$(sed -n 's/^Version: //p' DEBIAN/control)
built=${SOURCE_DATE_EPOCH:-$(date +%s)}

# Copies a file from jpackage/linux, with the version and the date filled in.
place() {
    mkdir -p "$(dirname "$2")"
    sed -e "s/@VERSION@/${version%-*}/" -e "s/@DATE@/$(date -u -d "@$built" +%F)/" "$linux/$1" >"$2"
}

rm DEBIAN/preinst DEBIAN/postinst DEBIAN/prerm DEBIAN/postrm

mkdir -p usr/bin
ln -s ../lib/wordtray/bin/wordtray ../lib/wordtray/bin/wordtray-cli usr/bin/
place wordtray.desktop usr/share/applications/$id.desktop
place wordtray.metainfo.xml usr/share/metainfo/$id.metainfo.xml
place lintian-overrides usr/share/lintian/overrides/wordtray
place wordtray.1 usr/share/man/man1/wordtray.1
gzip -9n usr/share/man/man1/wordtray.1
ln -s wordtray.1.gz usr/share/man/man1/wordtray-cli.1.gz

icons="$WORDTRAY_SOURCE/resources/icon"
install -Dm644 "$icons/wordtray.svg" usr/share/icons/hicolor/scalable/apps/$id.svg
for size in 16 24 32 48 64 128 256; do
    install -Dm644 "$icons/wordtray-$size.png" "usr/share/icons/hicolor/${size}x$size/apps/$id.png"
done

install -Dm644 "$WORDTRAY_COPYRIGHT" usr/share/doc/wordtray/copyright
case $version in *-*) changelog=changelog.Debian.gz ;; *) changelog=changelog.gz ;; esac
printf 'wordtray (%s) stable; urgency=medium\n\n  * Wordtray %s.\n\n -- %s  %s\n' "$version" "${version%-*}" \
    "$(sed -n 's/^Maintainer: //p' DEBIAN/control)" "$(date -u -R -d "@$built")" |
    gzip -9n >usr/share/doc/wordtray/$changelog

chmod -R u+w,go=rX .
find usr/lib/wordtray -type f \( -name '*.so' -o -path '*/runtime/bin/*' -o -name jexec -o -name jspawnhelper \) \
    -exec strip --strip-unneeded -R .comment {} +
find usr \( -name '*.so' -o -name '*.aot' -o -name '*.png' \) -type f -exec chmod 644 {} +
sed -i "s/^Installed-Size: .*/Installed-Size: $(du -sk --apparent-size usr | cut -f1)/" DEBIAN/control
find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums
