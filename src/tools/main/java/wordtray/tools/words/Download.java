package wordtray.tools.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.ar.ArArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;
import org.apache.commons.io.FilenameUtils;

/**
 * A downloaded Debian, npm or conda package, checked against its digest in {@code downloads.txt}.
 *
 * @param files the content of each file, by its path in the archive
 */
public record Download(Map<String, byte[]> files) {

    /** Takes the folder of downloads, and a package's name without its version. */
    public static Download open(Path folder, String name) throws IOException {
        String[] pin = Labels.lines(Download.class, "downloads.txt").stream()
                .map(line -> line.split(" +", 2))
                .filter(fields -> fields[1].matches(name + "[-_]\\d.*"))
                .findFirst()
                .orElseThrow();
        byte[] bytes = Files.readAllBytes(folder.resolve(pin[1]));
        if (!DigestUtils.sha256Hex(bytes).equals(pin[0])) {
            throw new IOException(pin[1] + " is not the pinned version");
        }
        InputStream in = new ByteArrayInputStream(bytes);
        try (TarArchiveInputStream tar = new TarArchiveInputStream(
                switch (FilenameUtils.getExtension(pin[1])) {
                    case "deb" -> new XZCompressorInputStream(part(new ArArchiveInputStream(in), "data.tar.xz"));
                    case "conda" -> new ZstdCompressorInputStream(part(new ZipArchiveInputStream(in), "pkg-"));
                    default -> new GZIPInputStream(in);
                })) {
            Map<String, byte[]> files = new TreeMap<>();
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                files.put(entry.getName(), tar.readAllBytes());
            }
            return new Download(files);
        }
    }

    public String text(String path) {
        return new String(requireNonNull(files.get(path), path), UTF_8);
    }

    public byte[] unzipped(String path) throws IOException {
        try (InputStream in = new GZIPInputStream(stream(path))) {
            return in.readAllBytes();
        }
    }

    InputStream stream(String path) {
        return new ByteArrayInputStream(requireNonNull(files.get(path), path));
    }

    private static InputStream part(ArchiveInputStream<?> parts, String start) throws IOException {
        for (ArchiveEntry part = parts.getNextEntry(); part != null; part = parts.getNextEntry()) {
            if (part.getName().startsWith(start)) {
                return parts;
            }
        }
        throw new IOException("The package has no " + start);
    }
}
