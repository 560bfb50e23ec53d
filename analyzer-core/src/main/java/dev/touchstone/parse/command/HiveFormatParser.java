package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__UNSUPPORTED_ROW_FORMAT_LINES_TERMINATED_BY;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import java.util.Set;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.map.ImmutableMap;
import org.jspecify.annotations.Nullable;

/** Reads ROW FORMAT and STORED AS, the clauses that make a table Hive's. */
final class HiveFormatParser {
  private static final Set<String> TAKE_DELIMITERS = Set.of("textfile");
  private static final Set<String> TAKE_A_SERDE = Set.of("textfile", "sequencefile", "rcfile");

  private final Cursor in;
  private Origin rowFormat = Origin.NONE;
  private Set<String> fittingFormats = Set.of();
  private @Nullable String fileFormat;
  private ImmutableMap<String, String> properties = Maps.immutable.empty();

  HiveFormatParser(Cursor in) {
    this.in = in;
  }

  /** Reads one clause and gives its name, or null if none stands here. */
  @Nullable String clause() {
    if (in.at("STORED") && in.at(1, "BY")) {
      throw Clauses.invalidStatement(in, "STORED BY", in.start());
    }
    if (in.accept("STORED", "AS")) {
      fileFormat();
      return "STORED AS";
    }
    if (in.at("ROW")) {
      rowFormat();
      return "ROW FORMAT";
    }
    return null;
  }

  /** Those of the SerDe, and the name after STORED AS. */
  ImmutableMap<String, String> properties() {
    return fileFormat == null ? properties : properties.newWithKeyValue("fileFormat", fileFormat);
  }

  /** Reports a file format that has its own way to write rows, and yet is given another. */
  void requireFit() {
    if (rowFormat.isKnown()
        && fileFormat != null
        && !fittingFormats.contains(fileFormat)
        && !Grammar.accept(Grammar.Place.UNFIT_ROW_FORMAT, in)) {
      in.report(
          _LEGACY_ERROR_TEMP_0035,
          rowFormat,
          "This ROW FORMAT does not go with STORED AS " + fileFormat + ".");
    }
  }

  private void fileFormat() {
    if (Strings.acceptAfter(in, "INPUTFORMAT")) {
      in.expect("OUTPUTFORMAT");
      Strings.read(in);
    } else {
      fileFormat = Names.identifier(in).toLowerCase(Locale.ROOT);
    }
  }

  private void rowFormat() {
    rowFormat = in.here();
    in.expect("ROW", "FORMAT");
    if (Strings.acceptAfter(in, "SERDE")) {
      fittingFormats = TAKE_A_SERDE;
      if (in.accept("WITH", "SERDEPROPERTIES")) {
        properties = PropertyParser.entries(in);
      }
      return;
    }
    fittingFormats = TAKE_DELIMITERS;
    in.expect("DELIMITED");
    if (delimiter("FIELDS", "TERMINATED", "BY") != null) {
      delimiter("ESCAPED", "BY");
    }
    delimiter("COLLECTION", "ITEMS", "TERMINATED", "BY");
    delimiter("MAP", "KEYS", "TERMINATED", "BY");
    String lineEnd = delimiter("LINES", "TERMINATED", "BY");
    if (lineEnd != null && !lineEnd.equals("\n")) {
      in.report(INVALID_SQL_SYNTAX__UNSUPPORTED_ROW_FORMAT_LINES_TERMINATED_BY, rowFormat, lineEnd);
    }
    delimiter("NULL", "DEFINED", "AS");
  }

  private @Nullable String delimiter(String... words) {
    return in.accept(words) ? Strings.read(in) : null;
  }
}
