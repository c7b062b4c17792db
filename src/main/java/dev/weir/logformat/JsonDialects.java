package dev.weir.logformat;

import dev.weir.event.Level;
import dev.weir.event.LevelScale;
import dev.weir.event.Roles;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The programs whose JSON has its own names for time and level, or its own numbers for levels. */
final class JsonDialects {
  /** Serilog's compact format leaves the level out when it is Information. */
  private static final Roles SERILOG =
      Roles.COMMON.withOwn("@t", "", "@m @mt").withImpliedLevel("@t", time -> Level.INFO);

  /** The field {@code level} of an audit event says how much was recorded. */
  private static final Roles KUBERNETES_AUDIT =
      Roles.COMMON.withOwn("stageTimestamp requestReceivedTimestamp", "", "");

  static final Roles ROLES =
      Roles.COMMON
          .withDialect(
              shape -> shape.has("@t") && hasAny(shape, "@mt", "@m", "@l"),
              SERILOG.withOnlyLevel("@l"))
          .withDialect(shape -> shape.has("@t"), SERILOG)
          .withDialect(
              shape -> hasAny(shape, "__REALTIME_TIMESTAMP", "PRIORITY"),
              Roles.COMMON
                  .withOwn("__REALTIME_TIMESTAMP", "PRIORITY", "MESSAGE")
                  .withScale(LevelScale.JOURNAL)
                  .withImpliedLevel("MESSAGE", InnerLevels::ifWorseThanInfo))
          .withDialect(
              shape -> shape.has("log") && shape.has("stream") && shape.has("time"),
              Roles.COMMON.withImpliedLevel(
                  "log", log -> log instanceof Text line ? InnerLevels.ofLine(line.value()) : null))
          // zap's settings for development shorten the names to one letter.
          .withDialect(
              shape -> shape.has("L") && shape.has("M"), Roles.COMMON.withOwn("T", "L", "M"))
          .withDialect(
              shape -> shape.has("s") && shape.has("ctx"), Roles.COMMON.withOwn("", "s", ""))
          .withDialect(
              shape -> hasAny(shape, "timeUnixNano", "observedTimeUnixNano", "severityText"),
              Roles.COMMON.withOwn(
                  "timeUnixNano observedTimeUnixNano", "severityText severityNumber", "body"))
          .withDialect(
              shape -> shape.has("auditID") && shape.has("responseStatus"),
              KUBERNETES_AUDIT.withImpliedLevel("responseStatus", JsonDialects::levelOfResponse))
          .withDialect(
              shape -> shape.has("auditID") && shape.has("stage"),
              KUBERNETES_AUDIT.withImpliedLevel("stage", stage -> Level.INFO))
          .withDialect(
              Cloudflare::marks,
              Roles.COMMON
                  .withOwn("EdgeStartTimestamp EdgeEndTimestamp", "", "")
                  .withImpliedLevel("EdgeResponseStatus", Level::ofStatus))
          // Traefik gives every line of its access log the level "info".
          .withDialect(
              shape -> shape.has("DownstreamStatus") && shape.has("RequestMethod"),
              Roles.COMMON.withOnlyLevel("").withImpliedLevel("DownstreamStatus", Level::ofStatus))
          .withDialect(
              shape ->
                  shape.has("Level")
                      && hasAny(shape, "ProviderName", "EventID", "LogName", "TimeCreated"),
              Roles.COMMON.withScale(LevelScale.WINDOWS))
          .withDialect(
              shape -> shape.has("reqId") && shape.has("app") && shape.has("remoteAddr"),
              Roles.COMMON.withScale(LevelScale.NEXTCLOUD))
          .withDialect(
              shape -> hasAny(shape, "levelno", "levelname", "funcName"),
              Roles.COMMON.withOwn("", "levelname levelno", "").withScale(LevelScale.PYTHON))
          .withDialect(
              shape -> shape.has("logger") && shape.has("msg"),
              Roles.COMMON
                  .withScale(LevelScale.LOGR)
                  .withImpliedLevel("error", JsonDialects::levelOfError))
          .withDialect(
              shape -> isKubernetesComponent(shape) && shape.has("v"),
              Roles.COMMON.withOwn("", "v", "").withScale(LevelScale.LOGR))
          .withDialect(
              JsonDialects::isKubernetesComponent,
              Roles.COMMON.withImpliedLevel("ts", JsonDialects::levelWithoutVerbosity))
          .withDialect(
              shape -> shape.has("textPayload"),
              Roles.COMMON.withImpliedLevel("textPayload", InnerLevels::ifWorseThanInfo))
          .withDialect(
              shape -> shape.has("Action") && shape.has("Package"),
              Roles.COMMON.withImpliedLevel(
                  "Action", action -> action.toString().equals("fail") ? Level.ERROR : null))
          .withDialect(
              shape -> shape.has("reason") && shape.has("package_id"),
              Roles.COMMON.withOwn("", "message.level", "message.message"))
          .withDialect(
              shape -> shape.has("ruleId") && shape.has("severity") && shape.has("message"),
              Roles.COMMON.withScale(LevelScale.ESLINT))
          // AWS Lambda reports a failed invocation so.
          .withDialect(
              shape -> shape.has("errorType") && shape.has("errorMessage"),
              Roles.COMMON.withImpliedLevel("errorType", JsonDialects::levelOfError))
          // The events of Lambda's platform.
          .withDialect(
              shape ->
                  shape.has("type")
                      && shape.has("record")
                      && shape.has("time")
                      && !shape.has("level"),
              Roles.COMMON.withImpliedLevel("record", JsonDialects::levelOfInvocation))
          // Datadog calls the level "status".
          .withDialect(
              shape -> shape.has("status") && shape.has("message") && !shape.has("level"),
              Roles.COMMON.withImpliedLevel("status", LevelWords::strong));

  private JsonDialects() {}

  private static boolean isKubernetesComponent(Shape shape) {
    return shape.has("ts")
        && shape.has("msg")
        && !shape.has("level")
        && hasAny(shape, "caller", "v");
  }

  /** The events of Lambda's platform tell how an invocation ended. */
  private static @Nullable Level levelOfInvocation(Value record, Fields fields) {
    if (!fields.get("type").toString().startsWith("platform.")) {
      return null;
    }
    return record instanceof Fields outcome
            && List.of("error", "failure", "timeout").contains(outcome.get("status").toString())
        ? Level.ERROR
        : Level.INFO;
  }

  private static Level levelOfResponse(Value response) {
    return response instanceof Fields status ? Level.ofStatus(status.get("code")) : Level.INFO;
  }

  /**
   * Kubernetes gives a verbosity to all but its errors. Other Go loggers may have the same fields
   * and no level at all, but they do not write the time in milliseconds.
   */
  private static @Nullable Level levelWithoutVerbosity(Value time, Fields fields) {
    return time instanceof Num millis
            && millis.value() > 1e12
            && millis.value() < 1e13
            && !millis.isExactInteger()
        ? Level.ERROR
        : levelOfError(fields.get("err"));
  }

  /** logr writes an error with its text and no level. */
  private static @Nullable Level levelOfError(Value error) {
    return error instanceof Text && error.isTruthy() ? Level.ERROR : null;
  }

  private static boolean hasAny(Shape shape, String... names) {
    for (String name : names) {
      if (shape.has(name)) {
        return true;
      }
    }
    return false;
  }
}
