package wordtray.party;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.stream.IntStream;
import wordtray.core.party.Room;

/** Where a phone goes to join a room that is listening. */
public record Invitation(Room room) {
    /** The blank squares that a camera needs on each side. */
    private static final int MARGIN = 4;

    /** The address with the room's code in it. */
    public String link() {
        return "http://" + site() + "/" + room.code();
    }

    /** The address to type, which then asks for the code. */
    public String site() {
        return (room.address().contains(":") ? "[" + room.address() + "]" : room.address()) + ":" + room.port();
    }

    /** The link with the room's secret, which a browser keeps to itself until the page asks for a seat. */
    public String secretLink() {
        return link() + "#" + room.secret();
    }

    /** The secret link as a QR code with its margin, row by row. A dark square is true. */
    public List<List<Boolean>> squares() {
        QrCode code = QrCode.encodeText(secretLink(), QrCode.Ecc.MEDIUM);
        return IntStream.range(-MARGIN, code.size + MARGIN)
                .mapToObj(y -> IntStream.range(-MARGIN, code.size + MARGIN)
                        .mapToObj(x -> code.getModule(x, y))
                        .toList())
                .toList();
    }
}
