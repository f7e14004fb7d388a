package wordtray.app.entry;

import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.tray.TrayKeys;
import wordtray.app.tray.TrayPointer;
import wordtray.app.tray.TrayView;
import wordtray.text.Messages;

/** Joins a tray, a field and a line for verdicts to a {@link WordBuilder}, so that a word can be made in every way. */
public record WordEntry(
        WordBuilder builder, TrayView tray, TextField field, Label verdict, Effects effects, Messages messages) {

    /** Letters that are typed anywhere on the screen go to the field. */
    public void connect(Node screen) {
        tray.traceProperty().bind(builder.traceProperty());
        TrayPointer.connect(tray, builder);
        TrayKeys.connect(tray, cell -> {
            builder.press(cell);
            builder.release();
        });
        tray.addEventHandler(KeyEvent.KEY_PRESSED, this::keyOnTray);
        EntryField.connect(field, screen, builder);
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::keyInField);
        Labels.name(field, messages.get("round.field"));
        verdict.visibleProperty().bind(field.textProperty().isEmpty());
        builder.traceProperty().subscribe((before, now) -> {
            if (!now.isEmpty() && now.length() != before.length()) {
                effects.tick(now.length());
            }
        });
    }

    public void show(Feedback feedback) {
        EntryRow first = feedback.rows().getFirst();
        tray.dice().flash(feedback.trace(), first.isAccepted(), effects.isAnimated());
        if (!first.isAccepted()) {
            effects.shakeHead(verdict);
        }
        VerdictMark.show(first, (FontIcon) verdict.getGraphic(), verdict, messages);
        verdict.setText(join(feedback, "round.verdict"));
        effects.announce(join(feedback, "round.verdict.spoken"));
        if (feedback.isLongWord()) {
            effects.celebrate(Sound.LONG_WORD, field);
        } else {
            effects.play(
                    switch (first.entry().ruling().verdict()) {
                        case ACCEPTED -> Sound.ACCEPTED;
                        case DUPLICATE -> Sound.DUPLICATE;
                        default -> Sound.REJECTED;
                    });
        }
    }

    private String join(Feedback feedback, String message) {
        return feedback.rows().stream()
                .map(row -> messages.get(message, Messages.excerpt(row.spelling()), row.outcome()))
                .collect(Collectors.joining(", "));
    }

    private void keyOnTray(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER) {
            key.consume();
            builder.submit();
        } else if (key.getCode() == KeyCode.BACK_SPACE) {
            builder.takeBack();
        }
    }

    /** Left and Right belong to the caret while there is text. */
    private void keyInField(KeyEvent key) {
        boolean vertical = key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN;
        if (key.getCode().isArrowKey() && (vertical || field.getText().isEmpty())) {
            key.consume();
            TrayKeys.enter(tray);
        }
    }
}
