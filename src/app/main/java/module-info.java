import org.jspecify.annotations.NullMarked;

/** The window. It exports nothing: its packages are open only to the frameworks that call into them. */
@NullMarked
module wordtray.app {
    requires wordtray.frontend;
    requires wordtray.print;
    requires java.desktop;
    requires java.logging;
    requires javafx.controls;
    requires javafx.fxml;
    requires atlantafx.base;
    requires org.controlsfx.controls;
    requires org.kordamp.ikonli.feather;
    requires org.kordamp.ikonli.javafx;
    requires static org.jspecify;

    opens wordtray.app to
            javafx.graphics,
            info.picocli;
    opens wordtray.app.about to
            javafx.fxml;
    opens wordtray.app.controls to
            javafx.fxml;
    opens wordtray.app.daily to
            javafx.fxml;
    opens wordtray.app.pictures to
            javafx.fxml;
    opens wordtray.app.players to
            javafx.fxml;
    opens wordtray.app.progress to
            javafx.fxml;
    opens wordtray.app.puzzle to
            javafx.fxml;
    opens wordtray.app.trail to
            javafx.fxml;
    opens wordtray.app.result to
            javafx.fxml;
    opens wordtray.app.help to
            javafx.fxml;
    opens wordtray.app.history to
            javafx.fxml;
    opens wordtray.app.scores to
            javafx.fxml;
    opens wordtray.app.settings to
            javafx.fxml;
    opens wordtray.app.modes to
            javafx.fxml;
    opens wordtray.app.sets to
            javafx.fxml;
    opens wordtray.app.print to
            javafx.fxml;
    opens wordtray.app.share to
            javafx.fxml;
    opens wordtray.app.lobby to
            javafx.fxml;
    opens wordtray.app.reveal to
            javafx.fxml;
    opens wordtray.app.tally to
            javafx.fxml;
    opens wordtray.app.home to
            javafx.fxml;
    opens wordtray.app.review to
            javafx.fxml;
    opens wordtray.app.round to
            javafx.fxml;
    opens wordtray.app.shell to
            javafx.fxml;
    opens wordtray.app.theme to
            javafx.controls;
    opens wordtray.app.tray to
            javafx.fxml;
    opens wordtray.app.welcome to
            javafx.fxml;
}
