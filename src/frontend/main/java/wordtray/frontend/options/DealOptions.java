package wordtray.frontend.options;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wordtray.core.rules.Preset;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.input.InputException;
import wordtray.service.settings.BoardOverrides;

/** The command-line options that say where boards come from. */
public final class DealOptions {

    @Option(names = "--board", paramLabel = "BOARD", description = "Start on this board, such as YATR/PHNE/XCEY/SVLQ.")
    private @Nullable String board;

    @Option(names = "--code", paramLabel = "CODE", description = "Start on the board of a friend's code.")
    private @Nullable String code;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            converter = Games.class,
            description = "classic (the default), big or super.")
    private @Nullable Preset game;

    @Option(
            names = "--dice",
            paramLabel = "DICE",
            description = "modern, vintage, big, super, random, or a file of your own.")
    private @Nullable String dice;

    @Option(names = "--seed", paramLabel = "N", description = "Deal the same boards every time, on any system.")
    private @Nullable Long seed;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    /** A badly written code is an {@link InputException}. */
    public BoardOverrides overrides() {
        if (code != null && board != null) {
            throw new ParameterException(
                    command.commandLine(), Commands.messages().get("option.either", "--board", "--code"));
        }
        return new BoardOverrides(
                Optional.ofNullable(board),
                Optional.ofNullable(code).map(Codes::read),
                Optional.ofNullable(game),
                Optional.ofNullable(dice),
                Optional.ofNullable(seed));
    }

    static final class Games implements ITypeConverter<Preset> {
        @Override
        public Preset convert(String name) {
            return Preset.named(name).orElseThrow(() -> Commands.refusal("option.game", name));
        }
    }
}
