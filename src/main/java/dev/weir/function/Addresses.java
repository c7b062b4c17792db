package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;
import static dev.weir.value.Nothing.NULL;

import dev.weir.value.Bool;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions on IP addresses. Nothing here ever looks up a name. */
final class Addresses {
  private static final Pattern V4 =
      Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})(?::\\d{1,5})?");
  private static final Pattern V6 =
      Pattern.compile(
          "\\[?([\\p{XDigit}.]{0,4}:[\\p{XDigit}:.]{1,45})(?:%[\\w.-]{1,30})?(?:](?::\\d{1,5})?)?");

  private Addresses() {}

  static Value inCidr(Arguments arguments) {
    String[] range = arguments.text(1).split("/", -1);
    byte[] network = parse(range[0]);
    int bits = -1;
    if (range.length == 2 && range[1].matches("\\d{1,3}")) {
      bits = Integer.parseInt(range[1]);
      // Java reads ::ffff:0:0 as the IPv4 address in its last 32 bits.
      bits -= network != null && network.length == 4 && range[0].contains("::") ? 96 : 0;
    } else if (range.length == 1 && network != null) {
      bits = Byte.SIZE * network.length;
    }
    if (network == null || bits < 0 || bits > Byte.SIZE * network.length) {
      throw arguments.bad("needs a range such as \"192.0.2.0/24\" as argument 2");
    }
    // Of the addresses that proxies have listed, the first is the client's.
    String first = arguments.text(0).split(",", 2)[0];
    // Java writes a socket's address as host/192.0.2.1:80, where the host may be empty.
    byte[] address = parse(first.substring(first.indexOf('/') + 1));
    int hostBits = Byte.SIZE * network.length - bits;
    return Bool.of(
        address != null
            && address.length == network.length
            && new BigInteger(1, address)
                .shiftRight(hostBits)
                .equals(new BigInteger(1, network).shiftRight(hostBits)));
  }

  /**
   * Returns {@code MISSING} for text that is not an address, so that it cannot slip through
   * unmasked.
   */
  static Value mask(Arguments arguments) {
    if (arguments.get(0) instanceof Items items) {
      List<Value> masked = new ArrayList<>();
      items.forEach(item -> masked.add(maskList(item.toString())));
      masked.replaceAll(item -> item == MISSING ? NULL : item);
      return new Items(masked, true);
    }
    return maskList(arguments.text(0));
  }

  /** Proxies write a list of addresses, with "unknown" for one that they were not told. */
  private static Value maskList(String list) {
    StringJoiner masked = new StringJoiner(", ");
    for (String text : list.split(", ?", -1)) {
      byte[] address = parse(text);
      if (address == null && !(text.equals("unknown") && list.contains(","))) {
        return MISSING;
      }
      masked.add(address == null ? text : masked(address));
    }
    return new Text(masked.toString());
  }

  private static String masked(byte[] address) {
    if (address.length == 4) {
      return (address[0] & 0xff) + "." + (address[1] & 0xff) + "." + (address[2] & 0xff) + ".0";
    }
    StringJoiner groups = new StringJoiner(":");
    // Keep the first six bytes, but leave out trailing zero groups, which "::" stands for.
    for (int at = 0; at < 6 && new BigInteger(1, address, at, 6 - at).signum() != 0; at += 2) {
      groups.add(new BigInteger(1, address, at, 2).toString(16));
    }
    return groups + "::";
  }

  /** The four or sixteen bytes of an address, which may have a port; or null. */
  private static byte @Nullable [] parse(String text) {
    Matcher four = V4.matcher(text.strip());
    if (four.matches()) {
      byte[] address = new byte[4];
      for (int i = 0; i < address.length; i++) {
        int part = Integer.parseInt(four.group(i + 1));
        if (part > 255) {
          return null;
        }
        address[i] = (byte) part;
      }
      return address;
    }
    Matcher six = V6.matcher(text.strip());
    try {
      // The brackets make Java parse the text as an IPv6 address, with no DNS lookup.
      return six.matches()
          ? InetAddress.getAllByName("[" + six.group(1) + "]")[0].getAddress()
          : null;
    } catch (UnknownHostException notAnAddress) {
      return null;
    }
  }
}
