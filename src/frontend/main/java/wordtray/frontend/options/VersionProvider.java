package wordtray.frontend.options;

import picocli.CommandLine.IVersionProvider;
import wordtray.service.log.Version;

/** Answers {@code --version}. */
public final class VersionProvider implements IVersionProvider {
    @Override
    public String[] getVersion() {
        return new String[] {"Wordtray " + Version.number()};
    }
}
