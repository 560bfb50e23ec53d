package dev.touchstone.function.format;

import static dev.touchstone.error.Condition.INVALID_DELIMITER_VALUE__UNSUPPORTED_SPECIAL_CHARACTER;
import static dev.touchstone.error.Condition.MALFORMED_CSV_RECORD;
import static dev.touchstone.error.Condition.OPTION_VALUE_EXCEEDS_ONE_CHARACTER;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2146;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2147;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvFormat;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.value.Budget;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Univocity, set up by a call's options as Spark has it. */
final class Csv {
  private static final String ESCAPES = "trbf\"'\\";
  private static final String ESCAPED = "\t\r\b\f\"'\\";
  private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(.?)");
  private static final int MOST_COLUMNS = 20_480;

  private final FormatOptions options;
  private final Arguments call;
  private final CsvFormat format = new CsvFormat();

  Csv(FormatOptions options) {
    this.options = options;
    this.call = options.call();
    format.setDelimiter(
        delimiter(options.get("sep").or(() -> options.get("delimiter")).orElse(",")));
    format.setQuote(character("quote", '"'));
    format.setQuoteEscape(character("escape", '\\'));
    options
        .get("charToEscapeQuoteEscaping")
        .ifPresent(
            unused ->
                format.setCharToEscapeQuoteEscaping(character("charToEscapeQuoteEscaping", '\0')));
    if (character("comment", '\0') != '\0') {
      format.setComment(character("comment", '\0'));
    }
    List.of("header", "inferSchema", "multiLine", "enforceSchema", "preferDate")
        .forEach(name -> flag(name, false));
  }

  /** The fields of the first line, if there is one. */
  @Nullable String @Nullable [] fields(String text) {
    CsvParserSettings settings = new CsvParserSettings();
    // The whole text is one line, so it ends at a character that none holds.
    format.setLineSeparator("\uFFFF");
    settings.setFormat(format);
    settings.setCommentProcessingEnabled(character("comment", '\0') != '\0');
    settings.setIgnoreLeadingWhitespaces(flag("ignoreLeadingWhiteSpace", false));
    settings.setIgnoreTrailingWhitespaces(flag("ignoreTrailingWhiteSpace", false));
    settings.setReadInputOnSeparateThread(false);
    settings.setInputBufferSize(text.length() + 128);
    settings.setMaxColumns(
        Budget.cells(Math.min(integer("maxColumns", MOST_COLUMNS), text.length() + 2)));
    int longest = integer("maxCharsPerColumn", -1);
    settings.setMaxCharsPerColumn(
        longest < 0 || longest > text.length() ? 2 * text.length() + 8 : longest);
    settings.setNullValue(nullText());
    settings.setEmptyValue(options.get("emptyValue").orElse(""));
    settings.setUnescapedQuoteHandling(
        UnescapedQuoteHandling.valueOf(
            options
                .get("unescapedQuoteHandling")
                .orElse("STOP_AT_DELIMITER")
                .toUpperCase(Locale.ROOT)));
    try {
      return new CsvParser(settings).parseLine(text);
    } catch (TextParsingException e) {
      throw call.error(MALFORMED_CSV_RECORD, text);
    }
  }

  @Nullable String line(List<@Nullable String> fields) {
    CsvWriterSettings settings = new CsvWriterSettings();
    options.get("lineSep").ifPresent(format::setLineSeparator);
    settings.setFormat(format);
    settings.setIgnoreLeadingWhitespaces(flag("ignoreLeadingWhiteSpace", true));
    settings.setIgnoreTrailingWhitespaces(flag("ignoreTrailingWhiteSpace", true));
    settings.setNullValue(nullText());
    settings.setEmptyValue(options.get("emptyValue").orElse("\"\""));
    settings.setSkipEmptyLines(true);
    settings.setQuoteAllFields(flag("quoteAll", false));
    settings.setQuoteEscapingEnabled(flag("escapeQuotes", true));
    Budget.characters(
        (long) fields.size()
            * (format.getDelimiterString().length()
                + nullText().length()
                + settings.getEmptyValue().length()));
    return new CsvWriter(settings).writeRowToString(fields.toArray(new String[0]));
  }

  String nullText() {
    return options.get("nullValue").orElse("");
  }

  boolean flag(String name, boolean fallback) {
    return options
        .get(name)
        .map(
            text ->
                FormatOptions.truth(text)
                    .orElseThrow(() -> call.error(_LEGACY_ERROR_TEMP_2147, name)))
        .orElse(fallback);
  }

  private int integer(String name, int fallback) {
    try {
      return options.get(name).map(Integer::valueOf).orElse(fallback);
    } catch (NumberFormatException e) {
      throw call.error(_LEGACY_ERROR_TEMP_2146, name, options.get(name).orElseThrow());
    }
  }

  private char character(String name, char fallback) {
    String text = options.get(name).orElse(String.valueOf(fallback));
    if (text.length() > 1) {
      throw call.error(OPTION_VALUE_EXCEEDS_ONE_CHARACTER, name, text);
    }
    return text.isEmpty() ? '\0' : text.charAt(0);
  }

  private String delimiter(String written) {
    if (written.isEmpty()) {
      throw call.crash("The delimiter cannot be empty.");
    }
    return ESCAPE
        .matcher(written)
        .replaceAll(
            escape -> {
              if (escape.group(1).isEmpty()) {
                throw call.crash("The delimiter cannot end in a single backslash.");
              }
              if (!ESCAPES.contains(escape.group(1))) {
                throw call.error(
                    INVALID_DELIMITER_VALUE__UNSUPPORTED_SPECIAL_CHARACTER, escape.group());
              }
              return Matcher.quoteReplacement(
                  String.valueOf(ESCAPED.charAt(ESCAPES.indexOf(escape.group(1)))));
            });
  }
}
