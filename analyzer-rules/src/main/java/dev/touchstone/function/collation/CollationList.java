package dev.touchstone.function.collation;

import com.ibm.icu.util.ULocale;
import com.ibm.icu.util.VersionInfo;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Collation;
import dev.touchstone.type.Collations;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.CollatedText;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** The table that {@code collations()} gives. */
final class CollationList {
  static final DataType TYPE =
      new ArrayType(
          new StructType(
              Lists.immutable
                  .of(
                      "CATALOG",
                      "SCHEMA",
                      "NAME",
                      "LANGUAGE",
                      "COUNTRY",
                      "ACCENT_SENSITIVITY",
                      "CASE_SENSITIVITY",
                      "PAD_ATTRIBUTE",
                      "ICU_VERSION")
                  .collect(
                      name ->
                          new StructField(
                              name,
                              AtomicType.STRING,
                              Set.of("LANGUAGE", "COUNTRY", "ICU_VERSION").contains(name)))),
          false);

  private CollationList() {}

  static List<List<@Nullable String>> rows(Arguments call) {
    if (!call.settings().has(Capability.COLLATIONS_OF_ICU_78)) {
      throw call.unsupported("of an older ICU");
    }
    return Collations.all(call.settings()).stream().map(CollationList::row).toList();
  }

  private static List<@Nullable String> row(Collation collation) {
    ULocale locale = CollatedText.locale(collation);
    return Arrays.asList(
        "SYSTEM",
        "BUILTIN",
        collation.name(),
        unlessEmpty(locale.getDisplayLanguage(ULocale.ENGLISH)),
        unlessEmpty(locale.getDisplayCountry(ULocale.ENGLISH)),
        collation.ignoresAccents() ? "ACCENT_INSENSITIVE" : "ACCENT_SENSITIVE",
        collation.ignoresCase() || collation.isLowerCase() ? "CASE_INSENSITIVE" : "CASE_SENSITIVE",
        collation.trims() ? "RTRIM" : "NO_PAD",
        collation.isBytewise() || collation.isLowerCase()
            ? null
            : VersionInfo.ICU_VERSION.toString());
  }

  private static @Nullable String unlessEmpty(String text) {
    return text.isEmpty() ? null : text;
  }
}
