package dev.touchstone.type;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.type.IntervalType.Unit;
import dev.touchstone.type.value.DateTimeText;
import dev.touchstone.type.value.IntervalText;
import java.time.ZoneOffset;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** What a cast to STRING writes, a cast from STRING reads, over the whole range of each type. */
class ValueTextProperties {
  @Property(tries = 200, seed = "1")
  void aDateSurvivesItsText(@ForAll int days) {
    assertThat(DateTimeText.parseDate(DateTimeText.formatDate(days))).contains(days);
  }

  @Property(tries = 200, seed = "2")
  void aTimestampSurvivesItsText(
      @ForAll long micros, @ForAll @IntRange(min = -18, max = 18) int hours) {
    ZoneOffset zone = ZoneOffset.ofHours(hours);
    assertThat(DateTimeText.parseTimestamp(DateTimeText.formatTimestamp(micros, zone), zone))
        .contains(micros);
  }

  @Property(tries = 300, seed = "3", maxDiscardRatio = 20)
  void anIntervalSurvivesItsText(@ForAll long number, @ForAll Unit start, @ForAll Unit end) {
    IntervalType type = new IntervalType(start, end);
    Assume.that(
        start.compareTo(end) <= 0
            && type.isYearMonth() == new IntervalType(end, end).isYearMonth());
    long amount =
        ((Number) IntervalText.value(type.isYearMonth() ? (int) number : number, type)).longValue();
    assertThat(IntervalText.parse(IntervalText.format(amount, type), type)).isEqualTo(amount);
  }
}
