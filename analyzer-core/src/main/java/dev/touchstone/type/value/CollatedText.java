package dev.touchstone.type.value;

import static dev.touchstone.error.Condition.INDETERMINATE_COLLATION;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import com.ibm.icu.util.ULocale;
import dev.touchstone.error.Fault;
import dev.touchstone.type.Collation;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Orders and groups strings under a collation. */
public final class CollatedText {
  private static final int DOTTED_CAPITAL_I = 0x130;
  private static final int FINAL_SIGMA = 0x3C2;
  private static final int SIGMA = 0x3C3;
  private static final Map<Collation, RuleBasedCollator> COLLATORS = new ConcurrentHashMap<>();

  private CollatedText() {}

  /**
   * Bytes that are equal and ordered as the strings are. They are those that Spark's sketches hash.
   */
  public static Bytes key(String value, Collation collation) {
    if (collation.isIndeterminate()) {
      throw Fault.execution(INDETERMINATE_COLLATION).raise();
    }
    String text = significant(value, collation);
    Budget.steps(text.length());
    if (collation.isBytewise()) {
      return Bytes.of(Utf8.bytes(text));
    }
    return Bytes.of(
        collation.isLowerCase()
            ? Utf8.bytes(lowered(Utf8.toJava(text)))
            : collator(collation).getCollationKey(Utf8.toJava(text)).toByteArray());
  }

  /** The string without the spaces that the collation ignores. */
  public static String significant(String value, Collation collation) {
    int end = value.length();
    while (collation.trims() && end > 0 && value.charAt(end - 1) == ' ') {
      end--;
    }
    return value.substring(0, end);
  }

  /** Each character in lower case, with no regard to its neighbours, as UTF8_LCASE sees it. */
  public static String lowered(String text) {
    StringBuilder lowered = new StringBuilder();
    text.codePoints()
        .forEach(
            point -> {
              if (point == DOTTED_CAPITAL_I) {
                lowered.append("i\u0307");
              } else {
                lowered.appendCodePoint(
                    point == FINAL_SIGMA ? SIGMA : UCharacter.toLowerCase(point));
              }
            });
    return lowered.toString();
  }

  /** The root locale, unless the collation is named after another. */
  public static ULocale locale(Collation collation) {
    return collation.base().startsWith("U") ? ULocale.ROOT : new ULocale(collation.base());
  }

  /** ICU's rules for a collation that is neither UTF8_BINARY nor UTF8_LCASE. */
  public static RuleBasedCollator collator(Collation collation) {
    return COLLATORS.computeIfAbsent(
        collation,
        unused -> {
          RuleBasedCollator collator = (RuleBasedCollator) Collator.getInstance(locale(collation));
          if (collation.ignoresAccents()) {
            collator.setStrength(Collator.PRIMARY);
            collator.setCaseLevel(!collation.ignoresCase());
          } else if (collation.ignoresCase()) {
            collator.setStrength(Collator.SECONDARY);
          }
          collator.freeze();
          return collator;
        });
  }
}
