package dev.touchstone.type;

import static dev.touchstone.error.Condition.COLLATION_INVALID_NAME;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TRIM_COLLATION;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of collations. The locales are listed here, so that no analysis loads ICU. */
public final class Collations {
  private static final List<String> LOCALES =
      List.of(
          """
        UNICODE af am ar ar_SAU as az be bg blo bn bo br bs bs_Cyrl ca ceb chr cs cy da de de_AUT dsb
        dz ee el en en_USA eo es et fa fa_AFG ff ff_Adlm fi fil fo fr fr_CAN fy ga gl gu ha haw he
        he_ISR hi hr hsb hu hy id id_IDN ig is it ja ka kk kk_Arab kl km kn ko kok ku ky lb lij lkt ln
        lo lt lv mk ml mn mr ms mt my nb nb_NOR ne nl nn no nso om or pa pa_Guru pa_Guru_IND pl ps pt
        ro ru sa se si sk sl smn sq sr sr_Cyrl sr_Cyrl_BIH sr_Cyrl_MNE sr_Cyrl_SRB sr_Latn sr_Latn_BIH
        sr_Latn_SRB st sv sw ta te th tk tn to tr ug uk ur uz vi wae wo xh yi yo zh zh_Hans zh_Hans_CHN
        zh_Hans_SGP zh_Hant zh_Hant_HKG zh_Hant_MAC zh_Hant_TWN zu"""
              .split("\\s+", -1));
  private static final Set<String> OF_ICU_78 = Set.of("blo", "kk_Arab");
  private static final Pattern NAME =
      Pattern.compile("(?is)(.*?)((?:_(?:CI|CS|AI|AS|RTRIM)){0,3})");
  private static final int QUALIFIED_PARTS = 3;

  private Collations() {}

  /** The collation of a name, which may stand after {@code system.builtin}. */
  public static Collation named(List<String> parts, Settings settings, Origin origin) {
    String name = parts.get(parts.size() - 1);
    boolean isBuiltIn =
        parts.size() == 1
            || (parts.size() == QUALIFIED_PARTS
                && parts.get(0).equalsIgnoreCase("system")
                && parts.get(1).equalsIgnoreCase("builtin"));
    Collation collation = isBuiltIn ? find(name, settings) : null;
    if (collation == null) {
      Fault unknown =
          Fault.resolution(COLLATION_INVALID_NAME, origin, name, "")
              .suggesting(name, all(settings).stream().map(Collation::name).toList());
      throw unknown.with("proposals", unknown.suggestions()).raise();
    }
    if (collation.trims() && !settings.get(SqlConf.TRIM_COLLATIONS)) {
      throw Fault.parse(UNSUPPORTED_FEATURE__TRIM_COLLATION, origin).raise();
    }
    return collation;
  }

  /** Every collation of the session's Spark. */
  public static List<Collation> all(Settings settings) {
    List<Collation> untrimmed = new ArrayList<>(List.of(Collation.BINARY, Collation.LOWER_CASE));
    for (String locale : locales(settings)) {
      for (boolean ignoresCase : List.of(false, true)) {
        untrimmed.add(new Collation(locale, ignoresCase, false, false));
        untrimmed.add(new Collation(locale, ignoresCase, true, false));
      }
    }
    return untrimmed.stream().flatMap(each -> Stream.of(each, each.withTrimming(true))).toList();
  }

  private static List<String> locales(Settings settings) {
    return settings.has(Capability.COLLATIONS_OF_ICU_78)
        ? LOCALES
        : LOCALES.stream().filter(locale -> !OF_ICU_78.contains(locale)).toList();
  }

  private static @Nullable Collation find(String name, Settings settings) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      return null;
    }
    String base = parts.group(1);
    String options = parts.group(2).toUpperCase(Locale.ROOT);
    // Each option says one thing, once: of case (C), accents (A) or trimming (R).
    if (options.matches(".*(_[CAR]).*\\1.*")) {
      return null;
    }
    boolean trims = options.contains("_RTRIM");
    for (Collation plain : List.of(Collation.BINARY, Collation.LOWER_CASE)) {
      if (plain.base().equalsIgnoreCase(base)) {
        return options.equals(trims ? "_RTRIM" : "") ? plain.withTrimming(trims) : null;
      }
    }
    return locales(settings).stream()
        .filter(base::equalsIgnoreCase)
        .findFirst()
        .map(
            locale ->
                new Collation(locale, options.contains("_CI"), options.contains("_AI"), trims))
        .orElse(null);
  }
}
