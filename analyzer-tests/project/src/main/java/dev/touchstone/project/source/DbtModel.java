package dev.touchstone.project.source;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import dev.touchstone.config.Holes;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Identifiers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One query of a dbt project, as the statement that dbt would run, placed in the model's own file.
 *
 * @param relation the table or view that it defines; empty for none
 * @param added the items that dbt selects beside the query's own columns; empty but for a snapshot
 * @param compiled empty if dbt has only parsed the project
 * @param relations by what a template calls it, such as {@code ref orders} or {@code source shop
 *     orders}
 */
record DbtModel(
    String relation,
    String materialization,
    String added,
    String raw,
    String compiled,
    Function<String, @Nullable String> relations) {
  private static final Pattern CALL =
      Pattern.compile(
          "\\{\\{-?\\s*+(?:this|(ref|source)\\s*+\\(\\s*+(?:['\"]([^'\"]++)['\"]\\s*+,\\s*+)?['\"]([^'\"]++)['\"]\\s*+\\))\\s*+-?}}");

  private static final Pattern SNAPSHOT = Pattern.compile("\\{%-?\\s*+(?:end)?snapshot\\b[^%]*+%}");

  /** In a longer stretch that differs, lines are not compared one with another. */
  private static final int MOST_COMPARED = 50;

  /** Whether a file stands under the folder {@code models} of a dbt project. */
  static boolean isOne(Path file) {
    for (Path folder = file.toAbsolutePath().normalize().getParent();
        folder != null;
        folder = folder.getParent()) {
      if (folder.endsWith("models") && Files.exists(folder.resolveSibling("dbt_project.yml"))) {
        return true;
      }
    }
    return false;
  }

  /**
   * A model that no manifest lists. It is known by its file's name, in a schema that is not known.
   */
  static DbtModel uncompiled(Path file, String text) {
    String name = file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    return new DbtModel(
        relationNamed(name),
        text.contains("this") ? "incremental" : "table",
        "",
        text,
        "",
        call -> call.startsWith("ref ") ? relationNamed(call.substring("ref ".length())) : null);
  }

  private static String relationNamed(String model) {
    return Holes.named("target.schema") + "." + Identifiers.quote(model);
  }

  List<Piece> pieces(FileText file) {
    MappedText own = file.whole();
    // A model that has been edited since dbt compiled it is checked as it is now.
    MappedText query =
        !compiled.isBlank() && file.text().contains(raw.strip())
            ? aligned(own)
            : own.replace(CALL, this::relationOf).replace(SNAPSHOT, tag -> "");
    MappedText start = own.slice(0, 0);
    if (relation.isEmpty()) {
      return List.of(SourceFiles.inScript(query.statement()));
    }
    String create =
        "CREATE OR REPLACE "
            + (materialization.equals("view") ? "VIEW " : "TABLE ")
            + relation
            + " AS\n";
    List<MappedText> parts =
        added.isEmpty()
            ? List.of(start.as(create), query)
            : List.of(
                start.as(create + "SELECT *, " + added + " FROM (\n"),
                query,
                own.slice(own.length(), own.length()).as("\n)"));
    Piece definition = SourceFiles.inScript(MappedText.join(parts).statement());
    // An incremental model may read what its last run left.
    return materialization.equals("incremental")
        ? List.of(
            new Piece.Made(Subject.Kind.NEW_TABLE, start.as(relation).statement(), true),
            definition)
        : List.of(definition);
  }

  private String relationOf(MatchResult call) {
    if (call.group(1) == null) {
      return relation.isEmpty() ? call.group() : relation;
    }
    String key =
        call.group(1).equals("ref")
            ? "ref " + call.group(3)
            : "source " + call.group(2) + " " + call.group(3);
    return Objects.requireNonNullElse(relations.apply(key), call.group());
  }

  /** The compiled text, with each line placed on the line of the template that it came from. */
  private MappedText aligned(MappedText template) {
    List<MappedText> own = new ArrayList<>();
    Pattern.compile("[^\n]*+\n|[^\n]*+\\z")
        .matcher(template.text())
        .results()
        .forEach(line -> own.add(template.slice(line.start(), line.end())));
    List<String> lines = compiled.lines().toList();
    List<MappedText> parts = new ArrayList<>();
    for (AbstractDelta<String> delta :
        DiffUtils.diff(
                own.stream().map(line -> line.text().strip()).toList(),
                lines.stream().map(String::strip).toList(),
                true)
            .getDeltas()) {
      int first = Math.min(delta.getSource().getPosition(), own.size() - 1);
      List<MappedText> candidates =
          own.subList(
              first, first + Math.max(1, Math.min(delta.getSource().size(), MOST_COMPARED)));
      for (int i = 0; i < delta.getTarget().size(); i++) {
        String line = lines.get(delta.getTarget().getPosition() + i) + "\n";
        parts.add(
            placed(
                line,
                delta.getType() == DeltaType.EQUAL
                    ? own.get(first + i)
                    : Collections.max(
                        candidates, Comparator.comparingInt(each -> likeness(line, each.text())))));
      }
    }
    return MappedText.join(parts);
  }

  /** A line that a macro wrote is most like one that calls a macro. */
  private static int likeness(String line, String template) {
    return 2
            * (commonStart(line.strip(), template.strip())
                + commonEnd(line.strip(), template.strip()))
        + (template.contains("{{") ? 1 : 0);
  }

  /** What the two lines begin and end with keeps its column. */
  private static MappedText placed(String line, MappedText template) {
    String code = line.strip();
    int from = template.length() - template.text().stripLeading().length();
    MappedText own = template.slice(from, from + template.text().strip().length());
    int start = commonStart(code, own.text());
    int end = commonEnd(code.substring(start), own.text().substring(start));
    int indent = line.indexOf(code);
    return MappedText.join(
        List.of(
            own.slice(0, 0).as(line.substring(0, indent)),
            own.slice(0, start),
            own.slice(start, own.length() - end).as(code.substring(start, code.length() - end)),
            own.slice(own.length() - end, own.length()),
            own.slice(own.length(), own.length()).as(line.substring(indent + code.length()))));
  }

  private static int commonStart(String a, String b) {
    int differs = Arrays.mismatch(a.toCharArray(), b.toCharArray());
    return differs < 0 ? a.length() : differs;
  }

  private static int commonEnd(String a, String b) {
    int length = 0;
    while (length < Math.min(a.length(), b.length())
        && a.charAt(a.length() - 1 - length) == b.charAt(b.length() - 1 - length)) {
      length++;
    }
    return length;
  }
}
