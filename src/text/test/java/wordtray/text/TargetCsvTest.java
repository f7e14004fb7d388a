package wordtray.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.party.TargetReport;
import wordtray.core.players.GuestId;
import wordtray.core.players.Nametag;
import wordtray.text.script.Csv;
import wordtray.text.script.TargetCsv;

class TargetCsvTest {
    @Test
    void aNameStaysText() {
        StringWriter out = new StringWriter();
        TargetCsv.write(
                new TargetReport(
                        List.of(),
                        List.of(new TargetReport.Pupil(
                                Nametag.of(new GuestId(1), "=1+1, Ann"),
                                List.of(
                                        new TargetReport.Mark(1, "river", true, List.of()),
                                        new TargetReport.Mark(2, "île", false, List.of("ille")))))),
                out,
                Samples.messages());

        assertThat(out)
                .hasToString("name,board,target,result,tried\n"
                        + "\"'=1+1, Ann\",1,river,found,\n\"'=1+1, Ann\",2,île,missed,ille\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x;=1+1", "x; +1;@a;", "x\t-1", "x;\"=1+1\"", "x\n=1"})
    void noSeparatorThatASpreadsheetMaySplitAtLeadsToAFormula(String name) {
        StringWriter out = new StringWriter();

        new Csv(out, "score", "name").row(1, name);

        assertThat(out.toString()).startsWith("score,name\n1,\"x").endsWith("\"\n");
        assertThat(out.toString().split("[,;\t\n]")).noneMatch(cell -> cell.matches("[ \"]*[=+@-].*"));
    }
}
