package wordtray.tools.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LinuxLaunchersTest {
    @Test
    void aScriptPassesOnWhatJpackageWasTold() {
        List<String> configuration = List.of(
                "[Application]",
                "app.mainmodule=a/a.Main",
                "[JavaOptions]",
                "java-options=-Dx=1 2",
                "java-options=-XX:AOTCache=$APPDIR/a.aot");

        assertThat(LinuxLaunchers.script("game", configuration).lines())
                .startsWith("#!/bin/sh")
                .endsWith("exec \"$APPDIR/../runtime/bin/game\" \"-Dx=1 2\" \"-XX:AOTCache=$APPDIR/a.aot\""
                        + " --module \"a/a.Main\" \"$@\"");
    }
}
