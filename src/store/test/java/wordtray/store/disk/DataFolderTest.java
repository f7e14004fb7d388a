package wordtray.store.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {

    @ParameterizedTest
    @CsvSource({
        "Linux, OTHER, x, /u/.local/share/wordtray",
        "Linux, HOME, /h, /h/.local/share/wordtray",
        "Linux, XDG_DATA_HOME, /x, /x/wordtray",
        "Linux, XDG_DATA_HOME, relative, /u/.local/share/wordtray",
        "Linux, WORDTRAY_HOME, '', /u/.local/share/wordtray",
        "Mac OS X, XDG_DATA_HOME, /x, /u/Library/Application Support/Wordtray",
        "Windows 11, APPDATA, C:\\Data, C:\\Data\\Wordtray",
        "Windows 11, WORDTRAY_HOME, D:\\Games, D:\\Games"
    })
    void isTheUsualPlaceUnlessToldOtherwise(String system, String variable, String value, String expected) {
        assertThat(DataFolder.of(Map.of(variable, value), system, "/u").name()).isEqualTo(expected);
    }
}
