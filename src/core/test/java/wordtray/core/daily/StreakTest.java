package wordtray.core.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreakTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 2);

    @ParameterizedTest
    @CsvSource({"'', 0, 0", "0, 1, 1", "1 2 3, 3, 3", "2 3, 0, 2", "0 1 3 4 5, 2, 3"})
    void aStreakHoldsUntilAWholeDayIsMissed(String daysAgo, int current, int longest) {
        Set<LocalDate> days = new Scanner(daysAgo)
                .tokens()
                .map(ago -> TODAY.minusDays(Integer.parseInt(ago)))
                .collect(Collectors.toSet());

        assertThat(Streak.of(days, TODAY)).isEqualTo(new Streak(current, longest));
    }
}
