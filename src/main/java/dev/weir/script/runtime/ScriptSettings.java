package dev.weir.script.runtime;

import dev.weir.diagnostic.CodePath;
import dev.weir.script.syntax.Globals;
import java.time.ZoneId;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The settings that all scripts in a run share.
 *
 * @param timeout how long one call may compute, in milliseconds
 * @param printZone the zone that times print in
 * @param localZone the zone of JavaScript's own Date
 * @param graalOnly whether the Java evaluator is switched off
 * @param hasChecks whether the run has a check, which must hear of text used as a number
 * @param hidesValues whether errors must not quote what an event holds
 * @param paths is told which evaluator ran each call
 */
public record ScriptSettings(
    Globals globals,
    long timeout,
    ZoneId printZone,
    Supplier<ZoneId> localZone,
    boolean graalOnly,
    boolean hasChecks,
    boolean hidesValues,
    Consumer<CodePath> paths) {}
