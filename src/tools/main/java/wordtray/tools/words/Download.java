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
import org.apache.commons.compress.archivers.ar.ArArchiveEntry;
import org.apache.commons.compress.archivers.ar.ArArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/**
 * A downloaded Debian or npm package, checked against the digest that pins it.
 *
 * @param files the content of each file, by its path in the archive
 */
record Download(Map<String, byte[]> files) {

    static Download open(Path archive, String sha256) throws IOException {
        byte[] bytes = Files.readAllBytes(archive);
        if (!DigestUtils.sha256Hex(bytes).equals(sha256)) {
            throw new IOException(archive + " is not the pinned version");
        }
        InputStream in = new ByteArrayInputStream(bytes);
        try (TarArchiveInputStream tar = new TarArchiveInputStream(
                archive.toString().endsWith(".deb") ? debianData(in) : new GZIPInputStream(in))) {
            Map<String, byte[]> files = new TreeMap<>();
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                files.put(entry.getName(), tar.readAllBytes());
            }
            return new Download(files);
        }
    }

    String text(String path) {
        return new String(requireNonNull(files.get(path), path), UTF_8);
    }

    String unzipped(String path) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(requireNonNull(files.get(path), path)))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static InputStream debianData(InputStream in) throws IOException {
        ArArchiveInputStream parts = new ArArchiveInputStream(in);
        for (ArArchiveEntry part = parts.getNextEntry(); part != null; part = parts.getNextEntry()) {
            if (part.getName().equals("data.tar.xz")) {
                return new XZCompressorInputStream(parts);
            }
        }
        throw new IOException("The package has no data.tar.xz");
    }
}
