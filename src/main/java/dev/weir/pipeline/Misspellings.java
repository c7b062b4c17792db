package dev.weir.pipeline;

import dev.weir.diagnostic.Reports;
import dev.weir.stage.FieldWatch;

/**
 * Watches the fields that a plan names, in events and in rows, and points out those that seem
 * misspelt.
 */
final class Misspellings {
  final FieldWatch events = new FieldWatch();
  final FieldWatch rows = new FieldWatch();

  Misspellings(Plan plan) {
    plan.eventScripts().forEach(script -> script.fieldsRead().forEach(events::watch));
    plan.eventPaths().forEach(events::watch);
    for (StagePlan stage : plan.rowStages()) {
      stage.scripts().forEach(script -> script.fieldsRead().forEach(rows::watch));
      stage.paths().forEach(rows::watch);
    }
    if (plan.writesRows() && !plan.writesEvents()) {
      plan.output().selection().kept().forEach(rows::watch);
    }
  }

  void report(Reports reports) {
    events.findings().forEach(finding -> reports.say("no event has " + finding));
    rows.findings().forEach(finding -> reports.say("no row has " + finding));
  }
}
