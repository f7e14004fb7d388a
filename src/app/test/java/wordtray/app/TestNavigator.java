package wordtray.app;

import java.util.ArrayList;
import java.util.List;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Game;
import wordtray.core.game.ShareCode;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.language.Language;

/** Notes where the player was sent. */
public final class TestNavigator implements Navigator {
    public final List<String> steps = new ArrayList<>();

    @Override
    public void go(Destination destination) {
        steps.add(destination.name());
    }

    @Override
    public void play() {
        steps.add("play");
    }

    @Override
    public boolean canBrowse() {
        return true;
    }

    @Override
    public void play(Mode mode) {
        steps.add(mode.toString());
    }

    @Override
    public void open(ShareCode code) {
        steps.add("open " + code.board());
    }

    @Override
    public void solve(String board, RuleSet rules) {
        steps.add("solve " + board);
    }

    @Override
    public void resume(long token, Runnable gone) {
        steps.add("resume " + token);
    }

    @Override
    public void review(long token, Runnable gone) {
        steps.add("review " + token);
    }

    @Override
    public void replay(long token, Runnable gone) {
        steps.add("replay " + token);
    }

    @Override
    public void finished(Round round) {
        steps.add("finished " + round.scorecard().score());
    }

    @Override
    public void review(Round round) {
        steps.add("review of " + round.scorecard().score() + " points");
    }

    @Override
    public void host(boolean phones) {
        steps.add("host " + phones);
    }

    @Override
    public void host(BoardSet set) {
        steps.add("host " + set.name());
    }

    @Override
    public void resumeParty(long token, Runnable gone) {
        steps.add("resume party " + token);
    }

    @Override
    public void newSet(String name, String list, Language language) {
        steps.add("new set " + list);
    }

    @Override
    public void backToParty() {
        steps.add("party");
    }

    @Override
    public void tally(Round round) {
        steps.add("tally");
    }

    @Override
    public void browse(String address) {
        steps.add(address);
    }

    @Override
    public void print(String title, List<Game> games, Runnable back) {
        steps.add("print " + games.size() + " of " + title);
    }
}
