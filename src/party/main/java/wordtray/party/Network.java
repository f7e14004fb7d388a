package wordtray.party;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import wordtray.core.threads.Blocking;

/**
 * One of this computer's addresses that phones might reach.
 * @param name what the system calls its connection
 * @param tunnel whether it is point-to-point or has no hardware address, as a VPN's is whatever it is called
 */
public record Network(String name, String address, boolean tunnel) {
    /** How systems name the connections of VPNs, containers and virtual machines. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(?i)^(docker|br-|veth|virbr|lx[cd]br|cni|podman|vmnet|vbox|bridge|u?tun|tap|wg|zt|ppp|ipsec)"
                    + "|virtual|vmware|vpn|tailscale|wireguard|zerotier|tunnel");

    public Network(String name, String address) {
        this(name, address, false);
    }

    /** The IPv4 addresses of the connections that are up, the likeliest first. Nothing is sent to find them. */
    @Blocking
    public static List<Network> ofThisMachine() {
        try {
            List<Network> found = new ArrayList<>();
            for (NetworkInterface connection :
                    NetworkInterface.networkInterfaces().toList()) {
                if (connection.isUp() && !connection.isLoopback()) {
                    boolean tunnel = connection.isPointToPoint() || connection.getHardwareAddress() == null;
                    connection
                            .inetAddresses()
                            .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                            .forEach(address -> found.add(
                                    new Network(connection.getDisplayName(), address.getHostAddress(), tunnel)));
                }
            }
            return likeliestFirst(found);
        } catch (SocketException _) {
            // This is how the JDK says that there are no connections at all.
            return List.of();
        }
    }

    /** Real connections come before virtual ones, and those of a home or a school before public ones. */
    static List<Network> likeliestFirst(List<Network> networks) {
        return networks.stream()
                .sorted(Comparator.comparing(Network::isVirtual)
                        .thenComparing(network ->
                                !InetAddress.ofLiteral(network.address()).isSiteLocalAddress()))
                .toList();
    }

    public boolean isVirtual() {
        return tunnel || VIRTUAL.matcher(name).find();
    }
}
