#include "store/Inputs.h"
#include "store/Runs.h"
#include "support/Office.h"

namespace recondesk::test {

using namespace workflow;

/// Files that are made into a table before they are read.
class Originals : public Office {};
ON_EACH_DATABASE(Originals);

TEST_P(Originals, AreKeptAndTheirLinesAreTheEvidence) {
    const std::string statement =
        ":20:X\n:25:1\n:60F:C260913CNY0,\n:61:260914C5,NTRFA1\n:86:Thanks\n:61:260914C7,NTRFB1\n:62F:C260914CNY12,\n";
    RunRequest files = request(14, {"A1 5 14T10:00", "B1 6 14T10:00"}, {});
    files.paths[Source::Channel] = {folder.write("bank.sta", statement)};
    must(reconcile(*session, files, progress));
    set({{feedPath(feed.id) + "grace", "90"}});
    const RunOutcome again = must(rerun(*session, feed.id, september(14), september(14), progress)).at(0);
    EXPECT_FALSE(again.unchanged);

    const store::StoredFile stored = must(store::filesOf(session->database(), again.run.id)).at(1);
    EXPECT_TRUE(stored.totalsChecked);
    EXPECT_EQ(must(store::readInput(session->database(), stored.originalSha256)), statement);
    const auto evidence = must(diffDetail(*session, diffOf("B1").id)).evidence;
    EXPECT_EQ(evidence.at(1).record.origin.line, 6);
}

} // namespace recondesk::test
