package wordtray.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.GameOptions;
import wordtray.core.history.Ranking;
import wordtray.core.mode.Modes;
import wordtray.core.mode.Trait;
import wordtray.core.mode.Unranked;
import wordtray.core.players.FriendId;
import wordtray.core.players.GuestId;
import wordtray.core.players.Nametag;
import wordtray.core.players.PlayerId;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.language.Language;

class GameTextsTest {
    private static final Language ENGLISH = Language.english();
    private static final GameOptions CLASSIC = GameOptions.classic(ENGLISH);
    private static final Dealer DEALER = new Dealer(ENGLISH, ENGLISH.loadWords(), new SeededRandom(1), false);

    static Stream<Messages> audiences() {
        return Stream.of(Samples.messages(), Messages.forScripts());
    }

    @ParameterizedTest
    @MethodSource("audiences")
    void aKindOfGameIsNamedByWhatDiffersFromClassic(Messages messages) {
        GameOptions other = CLASSIC.withDice(ENGLISH.dice("vintage"))
                .withRules(RuleSet.OFFICIAL.withMinLength(4))
                .withClock(ClockRule.fixed(Duration.ofSeconds(90)));

        assertThat(messages.games().title(DEALER.kind(CLASSIC))).isEqualTo("Classic 4×4 · English");
        assertThat(messages.games().title(DEALER.kind(other)))
                .isEqualTo("Custom 4×4 · English · vintage dice · 1:30 · official rules · 4+ letters");
        assertThat(ClockRule.ALL)
                .map(clock -> messages.games().title(DEALER.kind(CLASSIC.withClock(clock))))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyReasonNotToRankIsExplained() {
        Stream<Unranked> ofModes =
                Modes.ALL.stream().filter(type -> !type.has(Trait.RANKS)).map(type -> new Unranked(type.label()));

        assertThat(Stream.concat(ofModes, Stream.of(Unranked.SEEDED, Unranked.ADDED_WORDS, Unranked.HINTS)))
                .extracting(why -> Samples.messages()
                        .games()
                        .remark(new Ranking(Optional.of(why), 1, 0))
                        .orElseThrow())
                .allMatch(remark -> remark.contains("rank"));
        assertThat(Samples.messages().games().remark(new Ranking(Optional.empty(), 1, 1)))
                .hasValue("1 point from added words left out");
    }

    @Test
    void eachKindOfPlayerHasAName() {
        assertThat(List.of(
                        Nametag.of(PlayerId.FIRST),
                        Nametag.of(new FriendId("")),
                        Nametag.of(new GuestId(2)),
                        Nametag.of(new RivalId(Strength.KEEN, 1)),
                        Nametag.of(new RivalId(Strength.KEEN, 2))))
                .map(who -> Samples.messages().games().name(who))
                .containsExactly("You", "Anonymous", "Player 2", "Keen", "Keen 2");
    }
}
