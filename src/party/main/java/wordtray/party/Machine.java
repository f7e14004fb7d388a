package wordtray.party;

import java.util.List;
import wordtray.core.threads.Blocking;

/** What hosting needs of the computer, and tests replace. */
@FunctionalInterface
public interface Machine {
    Machine THIS = new Machine() {
        @Override
        public List<Network> networks() {
            return Network.ofThisMachine();
        }

        @Override
        public Runnable stayAwake() {
            return OperatingSystem.current().stayAwake();
        }
    };

    /** The likeliest first. */
    @Blocking
    List<Network> networks();

    /** Keeps the computer and its screen awake, until the result is run or this program ends. */
    @Blocking
    default Runnable stayAwake() {
        return () -> {};
    }
}
