package wordtray.data.launch;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;
import picocli.CommandLine.IVersionProvider;

/** The product's version, which the build copies from the POM into the module descriptor. */
public final class Version implements IVersionProvider {

    public static String number() {
        return Optional.ofNullable(Version.class.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .orElse("unpackaged");
    }

    @Override
    public String[] getVersion() {
        return new String[] {"Wordtray " + number()};
    }
}
