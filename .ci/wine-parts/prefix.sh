# shellcheck shell=bash disable=SC2154
# Sourced by .ci/wine, which sets $work and $parts: a Windows of its own, and the tools that run in it.
export WINEPREFIX=$work/prefix WINEDLLOVERRIDES='mscoree,mshtml=;mswsock=n,b' WINEDEBUG=-all LC_ALL=C.UTF-8

make_prefix() {
    mkdir -p "$WINEPREFIX"
    wineboot --init 2>/dev/null
    winecfg -v win10
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans*.ttf "$WINEPREFIX/drive_c/windows/Fonts"
    x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/mswsock.dll" "$parts/mswsock.c"
    # Wine 8 crashes when the usual SecureRandom lists the network cards.
    printf 'security.provider.1=SunMSCAPI\nsecurity.provider.12=SUN\n' >"$WINEPREFIX/drive_c/java.security"
    # JDK 24 cannot make the start caches, and is told to pass over the option that asks for them.
    export WINE_JAVA_OPTIONS='-Djava.security.properties=C:/java.security -Dprism.order=sw'
    WINE_JAVA_OPTIONS+=' -XX:-PrintWarnings -XX:+IgnoreUnrecognizedVMOptions'
    # With IPv6, Java lists the network cards to find the loopback address.
    WINE_JAVA_OPTIONS+=' -Djava.net.preferIPv4Stack=true'
}

# WiX needs .NET, which Debian's Wine lacks. These keep what jpackage gives it.
make_wix_stand_ins() {
    mkdir "$work/wix"
    x86_64-w64-mingw32-gcc -o "$work/wix/candle.exe" "$parts/wix-stand-in.c"
    cp "$work/wix/candle.exe" "$work/wix/light.exe"
}

windows_maven() {
    local maven=$work/maven jdk
    cp -rLT "$(mvn --batch-mode --version | sed -n 's/^Maven home: //p')" "$maven"
    # Maven's colours come from a native library that crashes under Wine, and Maven does without it.
    rm "$maven"/lib/jansi*.jar
    jdk=$(winepath -w "$WINDOWS_JDK")
    JAVA_HOME=$jdk JAVA_TOOL_OPTIONS=$WINE_JAVA_OPTIONS \
        WINEPATH=$(winepath -w "$work/wix") WIX_KEEP=$(winepath -w "$work/wix") \
        wine "$jdk\\bin\\java.exe" -classpath "Z:$(find "$maven/boot" -name '*.jar')" "-Dmaven.home=Z:$maven" \
        "-Dclassworlds.conf=Z:$maven/bin/m2.conf" "-Dmaven.multiModuleProjectDirectory=Z:$PWD" \
        org.codehaus.plexus.classworlds.launcher.Launcher \
        --batch-mode --offline "-Dmaven.repo.local=Z:$HOME/.m2/repository" "$@" \
        </dev/null 2>&1 | grep -v 'FS volume label'
}
