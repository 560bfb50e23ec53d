package dev.touchstone.function;

import static dev.touchstone.version.SparkVersion.V3_5;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_2;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Literal;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import org.junit.jupiter.api.Test;

class FunctionTableTest {
  private enum Sample implements FunctionTable.Extension {
    PLATFORM;

    @Override
    public List<Family> families() {
      return List.of(new SampleFunctions());
    }
  }

  private static final class SampleFunctions extends Family {
    @Override
    protected void declare() {
      scalar("newer", "newest").since(V4_2, "newest").since(V4_0).returns(INT);
      scalar("older").until(V4_0).returns(INT);
      scalar("upper").takes(STRING, INT).returns(LONG);
    }
  }

  @Test
  void anEntryExistsFromItsFirstVersionToItsLast() {
    assertThat(addedIn(V3_5)).containsExactly("older");
    assertThat(addedIn(V4_0)).containsExactly("newer", "older");
    assertThat(addedIn(V4_1)).containsExactly("newer");
    assertThat(addedIn(V4_2)).containsExactly("newer", "newest");
  }

  @Test
  void aPlatformAddsOverloadsToItsOwnDialectOnly() {
    Settings extended = Settings.of(Dialect.LATEST.with(List.of(Sample.PLATFORM)));
    Calls calls = new Calls(extended, Origin.NONE);
    Literal text = Literal.of("a", AtomicType.STRING);
    Literal number = Literal.of(1, AtomicType.INT);

    assertThat(calls.of("upper", text, number).dataType()).isEqualTo(AtomicType.LONG);
    assertThat(calls.of("upper", text).dataType()).isEqualTo(AtomicType.STRING);
    assertThatThrownBy(
            () -> new Calls(Settings.of(Dialect.LATEST), Origin.NONE).of("upper", text, number))
        .isInstanceOf(FaultException.class);
  }

  private static List<String> addedIn(SparkVersion version) {
    Dialect plain = Dialect.of(version);
    return FunctionTable.of(plain.with(List.of(Sample.PLATFORM)))
        .names()
        .newWithoutAll(FunctionTable.of(plain).names())
        .castToList();
  }
}
