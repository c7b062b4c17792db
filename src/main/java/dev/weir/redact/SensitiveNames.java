package dev.weir.redact;

import dev.weir.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the names of fields that people remove for privacy, and not just to tidy up. */
public final class SensitiveNames {
  enum Kind {
    /**
     * An id, a version or a system's name. It may look like a card or an address, but is nobody's.
     */
    TECHNICAL,
    /** Its value may show itself to be sensitive. */
    ORDINARY,
    PERSONAL,
    SECRET
  }

  /** Each also stands for its other styles, such as {@code userName} and {@code user.name}. */
  private static final List<String> PERSONAL =
      Words.in(
          """
          email emails mail phone phonenumber contactno contactnumber mobile cellphone fax tel telephone msisdn ip ips forwardedfor xff addr address street
          addressline postcode postalcode zipcode zip shipto billto
          user username userid enduser enduserid acct uname login useridentity customer customername customerid
          employee employeename employeeid patient patientname patientid
          fname lname forename firstname middlename lastname maidenname fullname givenname familyname surname dob birthdate dateofbirth birthday
          ssn mrn taxid nationalid driverslicense licenseplate passport passportnumber card pan cardnumber iban accountnumber accountno bankaccount
          policynumber claimnumber socialsecuritynumber medicalrecordnumber nhsnumber insurancenumber insuranceid sortcode routingnumber
          usernames userids customerids phones phonenumbers emailaddresses ipaddresses
          passwordhash passworddigest hashedpassword session sessionid accountid deviceid memberid studentid
          tenant tenantid tenantname company companyname latitude longitude imsi imei iccid
          driverslicence licencenumber licensenumber licenceplate numberplate vin gamertag nickname screenname
          """);

  private static final List<String> SPACED_NUMBERS =
      Words.in(
          "phone phonenumber contactno contactnumber mobile cellphone fax tel telephone msisdn routingnumber sortcode ssn socialsecuritynumber nhsnumber taxid card cardnumber accountnumber accountno bankaccount");

  private static final Pattern COMPANY =
      Pattern.compile(
          "(?i)(?:.*[_. ])?(?:company|tenant|org|organi[sz]ation|employer)(?:[_. ]?name)?");

  private static final List<String> BIRTH_DATES = Words.in("dob birthdate dateofbirth birthday");

  /**
   * The short ones may also mean a latency or a length, so the value must look like a coordinate.
   */
  private static final List<String> COORDINATES = Words.in("lat lng lon long latitude longitude");

  /** These may hold a query or a person's name. */
  private static final List<String> SOMETIMES_PERSONAL =
      List.of("url", "uri", "path", "query", "request", "referer", "referrer", "name");

  private static final List<String> PEOPLE =
      Words.in(
          "user customer employee patient recipient sender author owner contact holder assignee guest passenger actor"
              + " cardholder payer payee buyer beneficiary requester reporter submitter approver reviewer manager member student"
              + " consumer creditor debtor policyholder insured claimant traveler traveller pax applicant attendee borrower rider driver courier learner teacher instructor guardian player visitor donor subscriber patron renter");

  /** The ends of a message or a connection. */
  private static final List<String> PARTIES = Words.in("to from cc bcc rcpt client remote peer");

  /** These are no people, but a name beside them is a person's. */
  private static final List<String> ADDRESSEES =
      Words.in("billing shipping billingdetails shippingdetails");

  private static final List<String> ACCOUNTS =
      Words.in(
          "username userid uname acct login enduser customername gamertag nickname screenname playername");
  private static final List<String> PARTS_OF_NAMES =
      Words.in(
          "fname lname forename firstname middlename lastname maidenname givenname familyname surname");

  /**
   * What may follow a word for a person, in the name of the field that has their name or number.
   */
  private static final List<String> NAMES_OF_PEOPLE =
      List.of("name", "displayname", "principalname", "id");

  /** Words that stand before a user's name or number, and are no sensitive names themselves. */
  private static final Set<String> OWNERS = Set.of("account", "home", "member", "profile", "uid");

  private static final List<String> TECHNICAL =
      Words.in(
          """
          app appname application applicationname build cluster component container database db
          dbname env environment host hostname id logger namespace pod program project region
          release schema server service upstream version
          """);

  /** The fields that tell a log's events apart and measure them, and whose values are nobody's. */
  private static final List<String> BOOKKEEPING =
      Words.in(
          """
        requestid reqid traceid spanid correlationid eventid messageid msgid threadid processid jid jobid taskid buildid runid containerid
        pid tid thread caller source file module func function class method protocol level status type msg message error err agent
        ts time timestamp date at ms us ns duration latency elapsed bytes size length count offset seq sequence cursor commit sha hash
        state phase result outcome kind action event category stream mode
        url uri path route referer referrer req res request response headers http kubernetes k8s docker ecs log meta labels tags
        """);

  /** What a business or a system handles, as opposed to its people. */
  private static final List<String> THINGS =
      Words.in(
          "order invoice product item sku cart payment transaction txn tx shipment ticket batch shard partition queue topic table index bucket image instance node worker workflow operation op query job task pipeline plan feature carrier vendor provider");

  private static final Pattern OWN_ID = Pattern.compile("(?i)[._ -]?(?:id|uuid|ref|name)$");

  private static final Pattern MACHINE_OR_PERSON =
      Pattern.compile("(?i)(?!.*user.?agent).*(?:host|agent|caller)(?:[._ ]?name)?");

  /** The address of one of the log's own machines, such as {@code pod_ip}, is no visitor's. */
  private static final Pattern OWN_ADDRESS =
      Pattern.compile("(?i)(pod|host|node|server|local|listen|upstream)[._-]?(ip|addr|address)$");

  /** Payment and shipping services call the street {@code line1}. */
  private static final Pattern ADDRESS_LINE = Pattern.compile("(?i)(?:^|[._-])line_?[12]$");

  /** As in "Mobile No.", "customerNumber" and "Phone (work)". */
  private static final Pattern QUALIFIER =
      Pattern.compile(
          "(?:[ _-](?i:no|nr|number|#)|(?<=[a-z])(?:No|Nr|Number))\\.?$| ?\\([^()]*+\\)$");

  private static final int MOST_KNOWN = 4096;
  private static final int LONGEST_KNOWN = 200;

  private static final Map<String, Kind> KINDS = new ConcurrentHashMap<>();
  private static final Map<String, Boolean> SPACED = new ConcurrentHashMap<>();
  private static final Map<String, Boolean> BIRTHS = new ConcurrentHashMap<>();
  private static final Map<String, Boolean> PERSONS = new ConcurrentHashMap<>();
  private static final Map<String, Boolean> WORDS_OF_NAMES = new ConcurrentHashMap<>();
  private static final Map<String, Boolean> IDENTIFIERS = new ConcurrentHashMap<>();
  private static final Map<String, Boolean> THING_NAMES = new ConcurrentHashMap<>();
  private static final Map<String, Boolean> MACHINES_OR_PEOPLE = new ConcurrentHashMap<>();
  private static final Map<String, String> MASKS = new ConcurrentHashMap<>();

  private SensitiveNames() {}

  public static boolean includes(String path) {
    return kindOf(path).compareTo(Kind.PERSONAL) >= 0;
  }

  public static boolean namesSecret(String path) {
    return kindOf(path) == Kind.SECRET;
  }

  /**
   * Whether it is a word such as {@code host} or {@code agent}, which may mean a machine or a
   * person.
   */
  static boolean mayNamePerson(String path) {
    return remembered(MACHINES_OR_PEOPLE, path, name -> MACHINE_OR_PERSON.matcher(name).matches());
  }

  /** Whether a command that removes such a field evidently does so for privacy. */
  public static boolean showsPrivacy(String path) {
    return includes(path) || namesPerson(path);
  }

  /** Whether an id or a proper name in such a field could be someone's. */
  public static boolean mayHoldIdentifier(String path) {
    return remembered(
        IDENTIFIERS,
        path,
        name ->
            !name.equalsIgnoreCase("id")
                && !namesSystem(name)
                && !endsInAnyWord(name, BOOKKEEPING));
  }

  /** Whether deleting such a field, or blanking it, may be meant to hide its value. */
  public static boolean mayHideIfErased(String path) {
    return kindOf(path) != Kind.TECHNICAL || (mayHoldIdentifier(path) && !namesThing(path));
  }

  /**
   * Whether it is the name or the id of a thing, which people remove to tidy up, as a message
   * repeats it.
   */
  static boolean namesThing(String path) {
    return remembered(
        THING_NAMES, path, name -> endsInAnyWord(OWN_ID.matcher(name).replaceFirst(""), THINGS));
  }

  /** Whether giving such a field a computed value may be meant to hide the old one. */
  public static boolean mayHideIfOverwritten(String path) {
    return includes(path) || endsInAnyWord(path, SOMETIMES_PERSONAL) || mayHoldCoordinate(path);
  }

  static boolean mayHoldCoordinate(String path) {
    return endsInAnyWord(path, COORDINATES);
  }

  /** Whether it is sensitive, or a usual name for the field with someone's address. */
  public static boolean mayHoldSomeone(String path) {
    return includes(path) || namesPerson(path) || endsInAnyWord(path, PARTIES);
  }

  static boolean namesAccount(String path) {
    return SecretNames.endsInWord(path, "user") || SecretNames.endsIn(path, "username");
  }

  public static boolean namesPerson(String path) {
    return remembered(
        PERSONS,
        path,
        name -> endsInAnyWord(name, PEOPLE) || endsInAnyWord(singular(name), PEOPLE));
  }

  private static String singular(String word) {
    return word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  /** Whether its value is what a person or an account is called. */
  static boolean namesSomeone(String path) {
    return namesPerson(path) || endsInAnyWord(path, ACCOUNTS);
  }

  static boolean holdsWordOfName(String path) {
    return remembered(WORDS_OF_NAMES, path, name -> endsInAnyWord(name, PARTS_OF_NAMES));
  }

  private static boolean endsInAnyWord(String path, List<String> words) {
    return words.stream().anyMatch(word -> SecretNames.endsInWord(path, word));
  }

  /** Whether it names a person, or an object such as {@code billing} that has a person's name. */
  static boolean namesAddressee(String path) {
    return namesPerson(path) || endsInAnyWord(path, ADDRESSEES);
  }

  /** Whether people write the digits of such a field in groups, and not always in the same ones. */
  static boolean holdsSpacedNumber(String path) {
    return remembered(
        SPACED,
        path,
        name ->
            endsInAnyWord(name, SPACED_NUMBERS)
                || endsInAnyWord(withoutQualifier(name), SPACED_NUMBERS));
  }

  /** Whether it numbers something of the program's own, as {@code build_number} does. */
  static boolean numbersSystem(String path) {
    return namesSystem(withoutQualifier(path));
  }

  static boolean holdsBirthDate(String path) {
    return remembered(BIRTHS, path, name -> endsInAnyWord(name, BIRTH_DATES));
  }

  /** Whether a word in text says that a sensitive value follows, as in {@code /users/7}. */
  static boolean announcesValue(String word) {
    String singular = singular(word);
    return includes(word)
        || includes(singular)
        || namesPerson(word)
        || OWNERS.contains(singular.toLowerCase(Locale.ROOT));
  }

  /**
   * Whether a field with this name may hold the same value as a removed one by right, as a shipping
   * address equals the billing address, or a database is named after its user.
   */
  static boolean mayCoincide(String name) {
    return includes(name) || namesSystem(name);
  }

  static boolean namesCompany(String name) {
    return COMPANY.matcher(name).matches();
  }

  /** Whether it is a technical name other than an id, which may be a person's. */
  static boolean namesSystem(String name) {
    return kindOf(name) == Kind.TECHNICAL && !SecretNames.endsInWord(name, "id");
  }

  static Kind kindOf(String path) {
    return remembered(KINDS, path, SensitiveNames::classify);
  }

  /** Every event of a log asks about the same few names. */
  static <T> T remembered(Map<String, T> known, String path, Function<String, T> rule) {
    T answer = known.get(path);
    if (answer == null) {
      answer = rule.apply(path);
      if (known.size() < MOST_KNOWN && path.length() <= LONGEST_KNOWN) {
        known.put(path, answer);
      }
    }
    return answer;
  }

  /**
   * What stands in for a value that had this name. Only a sensitive name is shown, since an
   * object's names may themselves be data, such as addresses.
   */
  static String maskFor(String path) {
    return remembered(MASKS, path, SensitiveNames::spellMask);
  }

  static boolean isMask(String text) {
    return text.startsWith("<")
        && text.endsWith(">")
        && text.equals(spellMask(text.substring(1, text.length() - 1)));
  }

  private static String spellMask(String path) {
    // A last dot, as in "Mobile No.", is part of the name and starts no inner one.
    String name = path.replaceAll("\\.$", "").replaceAll(".*\\.", "");
    if (kindOf(path) == Kind.SECRET) {
      return Sensitive.SECRET.mask;
    }
    boolean isShown =
        (includes(name) || namesPerson(name) || name.equalsIgnoreCase("name"))
            && name.chars().allMatch(c -> c == ' ' || Chars.isWordPart(c));
    return isShown ? "<" + name + ">" : "<removed>";
  }

  private static String withoutQualifier(String path) {
    return QUALIFIER.matcher(path).replaceFirst("");
  }

  private static Kind classify(String path) {
    if (SecretNames.isSecretPath(path)) {
      return Kind.SECRET;
    }
    if (OWN_ADDRESS.matcher(path).find()) {
      return Kind.ORDINARY;
    }
    if (endsInAnyWord(path.replace("#", "no"), PERSONAL)
        || ADDRESS_LINE.matcher(path).find()
        || endsInAnyWord(withoutQualifier(path), PERSONAL)
        || Stream.concat(PEOPLE.stream(), ADDRESSEES.stream())
            .anyMatch(
                person ->
                    NAMES_OF_PEOPLE.stream()
                        .anyMatch(
                            name ->
                                SecretNames.endsInWord(path, person + name)
                                    || SecretNames.endsInWord(path, person + "s" + name)))) {
      return Kind.PERSONAL;
    }
    return endsInAnyWord(path, TECHNICAL) ? Kind.TECHNICAL : Kind.ORDINARY;
  }
}
