package wordtray.service.log;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;

/** The product's version, which the build copies from the POM into the module descriptor. */
public final class Version {
    private Version() {}

    public static String number() {
        return Optional.ofNullable(Version.class.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .orElse("unpackaged");
    }
}
