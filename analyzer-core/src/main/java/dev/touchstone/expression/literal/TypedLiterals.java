package dev.touchstone.expression.literal;

import static dev.touchstone.error.Condition.INVALID_TIME_LITERAL_PRECISION;
import static dev.touchstone.error.Condition.INVALID_TYPED_LITERAL;
import static dev.touchstone.error.Condition.UNSUPPORTED_TYPED_LITERAL;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Literal;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.DateTimeText;
import dev.touchstone.type.value.IntervalWords;
import dev.touchstone.type.value.TimeText;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Makes {@code DATE '2020-01-01'}, {@code X'1F'} and their like. */
public final class TypedLiterals {
  private TypedLiterals() {}

  /** The constant, or a fault of the parse stage. */
  public static Literal of(String typeWord, String text, Settings settings, Origin origin) {
    String word = typeWord.toUpperCase(Locale.ROOT);
    ZoneId zone = settings.timeZone();
    Optional<Literal> literal =
        switch (word) {
          case "DATE" -> date(text, zone).map(days -> Literal.of(days, AtomicType.DATE, origin));
          case "TIMESTAMP" ->
              settings.timestampsAreLocal() && !namesZone(text)
                  ? timestampNtz(text, zone, origin)
                  : timestamp(text, zone, origin);
          case "TIMESTAMP_LTZ" -> timestamp(text, zone, origin);
          case "TIMESTAMP_NTZ" -> timestampNtz(text, zone, origin);
          case "INTERVAL" ->
              intervalWords(text).map(words -> IntervalLiterals.of(words, settings, origin));
          case "X" ->
              Bytes.fromHex(text).map(bytes -> Literal.of(bytes, AtomicType.BINARY, origin));
          case "TIME" -> time(text, settings, origin);
          default -> throw unknownType(word, origin);
        };
    return literal.orElseThrow(
        () ->
            Fault.parse(INVALID_TYPED_LITERAL, origin, Quote.text(word), Quote.string(text))
                .raise());
  }

  /** Only a text with a zone of its own is the same instant under any session's zone. */
  private static boolean namesZone(String text) {
    Optional<Long> instant = DateTimeText.parseTimestamp(text, ZoneOffset.UTC);
    return instant.isPresent()
        && instant.equals(DateTimeText.parseTimestamp(text, ZoneOffset.ofHours(1)));
  }

  private static FaultException unknownType(String word, Origin origin) {
    ImmutableList<String> known =
        Lists.immutable.of("DATE", "TIMESTAMP_NTZ", "TIMESTAMP_LTZ", "TIMESTAMP", "INTERVAL", "X");
    return Fault.parse(
            UNSUPPORTED_TYPED_LITERAL, origin, Quote.text(word), known.collect(Quote::text))
        .raise();
  }

  private static Optional<Literal> time(String written, Settings settings, Origin origin) {
    if (!settings.has(Capability.TIME_TYPE)) {
      throw unknownType("TIME", origin);
    }
    String text =
        settings.has(Capability.NANOSECOND_TIMES)
            ? written
            : written.replaceFirst("([.][0-9]{6})[0-9]+", "$1");
    if (TimeText.isTooPrecise(text)) {
      throw Fault.parse(INVALID_TIME_LITERAL_PRECISION, origin, Quote.string(text)).raise();
    }
    return TimeText.parse(text).map(nanos -> Literal.of(nanos, TimeText.literalType(text), origin));
  }

  private static Optional<Integer> date(String text, ZoneId zone) {
    return DateTimeText.parseDate(text)
        .or(() -> DateTimeText.special(text, AtomicType.DATE, zone).map(Integer.class::cast));
  }

  private static Optional<Literal> timestamp(String text, ZoneId zone, Origin origin) {
    return DateTimeText.parseTimestamp(text, zone)
        .or(() -> DateTimeText.special(text, AtomicType.TIMESTAMP, zone).map(Long.class::cast))
        .map(micros -> Literal.timestamp(micros, zone, origin));
  }

  private static Optional<Literal> timestampNtz(String text, ZoneId zone, Origin origin) {
    return DateTimeText.parseTimestampNtz(text)
        .or(() -> DateTimeText.special(text, AtomicType.TIMESTAMP_NTZ, zone).map(Long.class::cast))
        .map(micros -> Literal.of(micros, AtomicType.TIMESTAMP_NTZ, origin));
  }

  private static Optional<IntervalWords> intervalWords(String text) {
    try {
      return Optional.of(IntervalWords.parse(text));
    } catch (FaultException invalid) {
      return Optional.empty();
    }
  }
}
