package dev.touchstone.error;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class NearNamesProperties {
  @Property(seed = "1")
  void withinItsBoundTheDistanceIsThatOfTheDefinition(
      @ForAll @CharRange(from = 'a', to = 'c') @StringLength(max = 6) String a,
      @ForAll @CharRange(from = 'a', to = 'c') @StringLength(max = 6) String b,
      @ForAll @IntRange(max = 4) int most) {
    assertThat(NearNames.distance(a, b, most)).isEqualTo(Math.min(edits(a, b), most + 1));
  }

  @Property(seed = "1", tries = 200)
  void theSuggestionsAreTheFirstOfTheNearest(
      @ForAll @Size(max = 20)
          List<@CharRange(from = 'a', to = 'c') @StringLength(min = 4, max = 6) String> known) {
    assertThat(NearNames.of("abcabc", known).castToList())
        .isEqualTo(
            known.stream()
                .distinct()
                .filter(name -> edits("abcabc", name) <= 2)
                .sorted(Comparator.comparingInt(name -> edits("abcabc", name)))
                .limit(3)
                .toList());
  }

  @Property(seed = "1", tries = 300)
  void theSlipsOfANameAreTheNamesOneEditAway(
      @ForAll @CharRange(from = 'a', to = 'b') @StringLength(max = 4) String name,
      @ForAll @CharRange(from = 'a', to = 'b') @StringLength(max = 4) String other) {
    assertThat(NearNames.oneEditFrom(name).contains(other)).isEqualTo(edits(name, other) <= 1);
  }

  private static int edits(String a, String b) {
    if (a.isEmpty() || b.isEmpty()) {
      return a.length() + b.length();
    }
    int replace = edits(a.substring(1), b.substring(1)) + (a.charAt(0) == b.charAt(0) ? 0 : 1);
    int least = Math.min(replace, 1 + Math.min(edits(a.substring(1), b), edits(a, b.substring(1))));
    boolean isSwap =
        a.length() > 1
            && b.length() > 1
            && a.charAt(0) == b.charAt(1)
            && a.charAt(1) == b.charAt(0);
    return isSwap ? Math.min(least, 1 + edits(a.substring(2), b.substring(2))) : least;
  }
}
