package wordtray.app.reveal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import wordtray.app.controls.Labels;
import wordtray.app.party.Badges;
import wordtray.app.scene.Nodes;
import wordtray.core.players.Nametag;
import wordtray.core.players.ParticipantId;
import wordtray.core.scoring.Scoreline;
import wordtray.text.Messages;

/** The players' totals as bars that grow and overtake each other. Only the leaders that there is room for show. */
final class ScoreRace extends Pane {
    private static final javafx.util.Duration MOVE = javafx.util.Duration.millis(350);

    /** With no more lanes than this, each is drawn larger. */
    private static final int FEW = 5;

    private final Map<ParticipantId, Lane> lanes = new LinkedHashMap<>();
    private final Timeline motion = new Timeline();
    private final List<Scoreline> earlier;

    /** The longest bar is the most that anyone will have, so that the bars only grow. */
    private final int most;

    private final Messages messages;

    /** Takes the points of the match's earlier rounds, and those that this round ends on. */
    ScoreRace(List<Scoreline> earlier, Scoreline end, Messages messages) {
        this.earlier = earlier;
        this.most = totalsWith(earlier, end).scores().stream()
                .mapToInt(Scoreline.Score::points)
                .max()
                .orElse(0);
        this.messages = messages;
        getStyleClass().add("race");
        pseudoClassStateChanged(PseudoClass.getPseudoClass("few"), end.scores().size() <= FEW);
        setPrefSize(0, 0);
        setMinSize(0, 0);
    }

    /** Shows the match's totals, if this round has some points so far. */
    void show(Scoreline round, boolean animated) {
        Scoreline totals = totalsWith(earlier, round);
        List<KeyValue> targets = new ArrayList<>();
        List<Scoreline.Score> ranked = totals.ranked();
        for (int place = 0; place < ranked.size(); place++) {
            Scoreline.Score score = ranked.get(place);
            Lane lane = lanes.computeIfAbsent(score.who().id(), _ -> new Lane(score.who()));
            lane.show(score.points(), round.pointsOf(score.who().id()));
            double share = (double) score.points() / Math.max(1, most);
            targets.addAll(List.of(
                    new KeyValue(lane.place, place, Interpolator.EASE_BOTH),
                    new KeyValue(lane.share, share, Interpolator.EASE_OUT)));
            if (!animated) {
                lane.place.set(place);
                lane.share.set(share);
            }
        }
        motion.stop();
        motion.getKeyFrames().setAll(new KeyFrame(MOVE, targets.toArray(KeyValue[]::new)));
        if (animated) {
            motion.playFromStart();
        }
    }

    @Override
    protected void layoutChildren() {
        for (Lane lane : lanes.values()) {
            double least = lane.prefHeight(getWidth());
            double pitch = Math.clamp(getHeight() / lanes.size(), least, 1.35 * least);
            lane.resizeRelocate(0, lane.place.get() * pitch, getWidth(), pitch);
            lane.setVisible((lane.place.get() + 1) * pitch <= getHeight() + 1);
        }
    }

    private static Scoreline totalsWith(List<Scoreline> earlier, Scoreline round) {
        return Scoreline.sum(Stream.concat(earlier.stream(), Stream.of(round)).toList());
    }

    private final class Lane extends HBox {
        private final DoubleProperty place = new SimpleDoubleProperty();
        private final DoubleProperty share = new SimpleDoubleProperty();
        private final Label total = Labels.fixed("", "total");
        private final Label gain = Labels.of("", "date", "gain-words");

        Lane(Nametag who) {
            Region bar = new Region();
            StackPane track = new StackPane(bar);
            bar.getStyleClass().add("race-bar");
            bar.maxWidthProperty().bind(track.widthProperty().multiply(share));
            track.setAlignment(Pos.CENTER_LEFT);
            setHgrow(track, Priority.ALWAYS);
            Nodes.showIf(gain, !earlier.isEmpty());
            getStyleClass().addAll("lane", Badges.colour(who));
            getChildren()
                    .addAll(
                            Badges.of(who, messages),
                            Labels.of(messages.games().name(who), "holder", "runner"),
                            track,
                            total,
                            gain);
            place.subscribe(ScoreRace.this::requestLayout);
            ScoreRace.this.getChildren().add(this);
        }

        void show(int points, int thisRound) {
            total.setText(Integer.toString(points));
            gain.setText(messages.get("match.gain", thisRound));
        }
    }
}
