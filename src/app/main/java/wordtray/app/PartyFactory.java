package wordtray.app;

import java.util.function.Consumer;
import javafx.scene.Parent;
import wordtray.app.effects.Effects;
import wordtray.app.lobby.InvitationView;
import wordtray.app.lobby.LobbyView;
import wordtray.app.lobby.LobbyViewModel;
import wordtray.app.navigation.Navigator;
import wordtray.app.party.InvitationViewModel;
import wordtray.app.party.PartyPane;
import wordtray.app.party.PartyViewModel;
import wordtray.app.party.RequestBar;
import wordtray.app.reveal.OutcomeView;
import wordtray.app.reveal.OutcomeViewModel;
import wordtray.app.reveal.RevealView;
import wordtray.app.reveal.RevealViewModel;
import wordtray.app.round.PartyRoundView;
import wordtray.app.round.PartyRoundViewModel;
import wordtray.app.scene.ViewLoader;
import wordtray.app.tally.TallyView;
import wordtray.app.tally.TallyViewModel;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.mode.Round;
import wordtray.core.party.Phase;
import wordtray.party.Hosting;
import wordtray.service.Services;
import wordtray.service.party.LiveParty;
import wordtray.text.Messages;

/**
 * Builds a party's screen, and each of its pages when it comes up.
 *
 * @param endpoint where the command line asks parties to listen
 */
record PartyFactory(
        Services services,
        Hosting hosting,
        Hosting.Endpoint endpoint,
        Tasks tasks,
        Notices notices,
        Effects effects,
        Messages messages,
        ViewLoader views,
        Navigator navigator) {
    Parent party(LiveParty live, boolean phones) {
        PartyViewModel party = new PartyViewModel(live, services.parties(), tasks, notices, messages, navigator);
        InvitationViewModel invitation = new InvitationViewModel(party, hosting, endpoint, phones, tasks, messages);
        party.slowCommand(hosting::attend);
        return new PartyPane(
                party,
                new RequestBar(party, messages),
                page -> views.load(
                        switch (page) {
                            case LOBBY ->
                                new LobbyView(
                                        new LobbyViewModel(
                                                party,
                                                services.players().all(),
                                                services.settings(),
                                                services.sets(),
                                                tasks,
                                                notices,
                                                messages),
                                        views.load(new InvitationView(invitation, messages)),
                                        effects,
                                        messages);
                            case ROUND ->
                                new PartyRoundView(
                                        new PartyRoundViewModel(party, tasks, messages), invitation, effects, messages);
                            case TALLY ->
                                new TallyView(
                                        sheets(
                                                party.state().round().orElseThrow(),
                                                _ -> party.slowCommand(now -> now.advanceFrom(Phase.TALLY))),
                                        messages);
                            case REVEAL ->
                                new RevealView(
                                        new RevealViewModel(
                                                party.state().reveal().orElseThrow(),
                                                party.state().earlierPoints(),
                                                party.title(),
                                                () -> party.command(now -> now.advanceFrom(Phase.REVEAL)),
                                                messages),
                                        effects,
                                        messages);
                            case OUTCOME ->
                                new OutcomeView(
                                        new OutcomeViewModel(party, services.words(), tasks, messages),
                                        effects,
                                        messages);
                        }));
    }

    TallyViewModel sheets(Round round, Consumer<Round> done) {
        return new TallyViewModel(services.parties().tally(round), done, tasks, messages);
    }
}
