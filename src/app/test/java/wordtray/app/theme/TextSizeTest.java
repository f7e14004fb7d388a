package wordtray.app.theme;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextSizeTest {
    @ParameterizedTest
    @CsvSource({
        "NORMAL, 800, 530, 13",
        "NORMAL, 1120, 740, 15",
        "NORMAL, 1920, 1080, 19",
        "LARGE, 1920, 1080, 22",
        "LARGEST, 1920, 1080, 25",
        "LARGEST, 1160, 812, 19",
        "LARGEST, 800, 600, 13"
    })
    void textGrowsAsFarAsTheWindowHoldsIt(TextSize size, int width, int height, int pixels) {
        assertThat(size.pixelsIn(width, height)).isEqualTo(pixels);
    }
}
