package dev.touchstone.function.variant;

import static dev.touchstone.error.Condition.INVALID_VARIANT_PATH;
import static dev.touchstone.error.Condition.VARIANT_PATH_TYPE_MISMATCH;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.coercion.VariantConversion;
import dev.touchstone.error.FaultException;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Parameter;
import dev.touchstone.type.VariantType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions that give a variant with one part changed. */
final class VariantEdits extends Family {
  private static final Parameter VARIANT = VariantFunctions.VARIANT;
  private static final Parameter FLAG = BOOLEAN.uncast().constant().orElse(true);

  /** What to do at the end of a path. */
  private enum Edit {
    SET,
    REPLACE,
    INSERT,
    APPEND,
    DELETE
  }

  @Override
  protected void declare() {
    for (String prefix : List.of("", "try_")) {
      edit(prefix, "variant_set", v -> v.bool(3) ? Edit.SET : Edit.REPLACE)
          .takes(
              VARIANT.named("v"),
              STRING.uncast().named("path"),
              ANY.named("val"),
              FLAG.named("create_if_missing"));
      edit(prefix, "variant_insert", v -> Edit.INSERT).takes(VARIANT, STRING.uncast(), ANY);
      edit(prefix, "variant_array_append", v -> Edit.APPEND).takes(VARIANT, STRING.uncast(), ANY);
    }
    scalar("variant_delete")
        .since(V4_3)
        .takes(VARIANT, STRING.uncast().repeated())
        .statesCounts("> 1")
        .returns(VARIANT)
        .nullableWith(0)
        .evaluatesNulls(VariantEdits::delete);
    scalar("variant_strip_nulls")
        .since(V4_3)
        .replaceable()
        .takes(VARIANT.named("v"), FLAG.named("include_arrays"))
        .returns(VARIANT)
        .evaluates(v -> withoutNulls((Variant) v.value(0), v.bool(1)));
  }

  private Declaration edit(String prefix, String name, Function<Arguments, Edit> edit) {
    boolean fails = prefix.isEmpty();
    return scalar(prefix + name)
        .since(V4_3)
        .checks(
            call ->
                VariantFunctions.requireCast(
                    call,
                    call.type(2),
                    VariantType.VARIANT,
                    call.type(2).isVoid() || VariantType.takes(call.type(2), false)))
        .returns(VARIANT)
        .nullableUnless(settings -> fails)
        .prints("{name}({*}, " + fails + ")")
        .evaluatesNulls(v -> edited(v, edit, fails));
  }

  private static @Nullable Object edited(
      Arguments v, Function<Arguments, Edit> kind, boolean fails) {
    if (v.isReadAhead(1)) {
      Editor.pathOf(v, 1, kind.apply(v));
    }
    if (IntStream.range(0, v.count()).anyMatch(v::isNull)) {
      return null;
    }
    Editor editor =
        new Editor(v, 1, kind.apply(v), VariantConversion.toVariant(v.value(2), v.type(2)));
    try {
      return editor.apply((Variant) v.value(0), 0);
    } catch (FaultException e) {
      if (fails || e.fault().isUnsupported()) {
        throw e;
      }
      return null;
    }
  }

  private static @Nullable Object delete(Arguments v) {
    Variant variant = (Variant) v.get(0);
    for (int i = 1; i < v.count() && variant != null; i++) {
      variant =
          v.isNull(i) ? variant : new Editor(v, i, Edit.DELETE, Variant.NULL).apply(variant, 0);
    }
    return variant;
  }

  private static Variant withoutNulls(Variant variant, boolean inArrays) {
    List<Variant> elements = variant.elements();
    Map<String, Variant> fields = variant.fields();
    if (fields != null) {
      return Variant.object(
          fields.entrySet().stream()
              .filter(field -> field.getValue().value() != null)
              .collect(
                  Collectors.toMap(
                      Map.Entry::getKey, field -> withoutNulls(field.getValue(), inArrays))));
    }
    return elements == null
        ? variant
        : Variant.array(
            elements.stream()
                .filter(element -> !inArrays || element.value() != null)
                .map(element -> withoutNulls(element, inArrays))
                .toList());
  }

  /** Makes one edit, at the path that an argument gives. */
  private static final class Editor {
    private final Arguments call;
    private final String written;
    private final VariantPath path;
    private final Edit edit;
    private final Variant value;

    Editor(Arguments call, int position, Edit edit, Variant value) {
      this.call = call;
      this.written = call.string(position);
      this.path = pathOf(call, position, edit);
      this.edit = edit;
      this.value = value;
    }

    static VariantPath pathOf(Arguments call, int position, Edit edit) {
      String written = call.string(position);
      return VariantPath.parse(written)
          .filter(parsed -> edit == Edit.APPEND || !parsed.steps().isEmpty())
          .orElseThrow(() -> call.error(INVALID_VARIANT_PATH, written));
    }

    /** The node that so many steps have led to, with the edit made below it. */
    Variant apply(Variant node, int depth) {
      List<Variant> elements = node.elements();
      if (depth == path.steps().size()) {
        if (elements == null) {
          throw mismatch(depth);
        }
        return Variant.array(Stream.concat(elements.stream(), Stream.of(value)).toList());
      }
      Object step = path.steps().get(depth);
      boolean fits = step instanceof Integer ? elements != null : node.fields() != null;
      if (!fits && edit != Edit.DELETE) {
        throw mismatch(depth);
      }
      Variant child = VariantPath.child(node, step);
      if (child == null) {
        return edit == Edit.SET || edit == Edit.INSERT
            ? put(node, step, created(depth + 1), false)
            : node;
      }
      if (depth + 1 < path.steps().size() || edit == Edit.APPEND) {
        return put(node, step, apply(child, depth + 1), true);
      }
      return put(node, step, edit == Edit.DELETE ? null : value, edit != Edit.INSERT);
    }

    /** The value, within the objects and arrays that the rest of the path asks for. */
    private Variant created(int depth) {
      if (depth == path.steps().size()) {
        return value;
      }
      return apply(
          path.steps().get(depth) instanceof Integer
              ? Variant.array(List.of())
              : Variant.object(Map.of()),
          depth);
    }

    /** JSON's null fills an array up to an index beyond its end. */
    private static Variant put(
        Variant node, Object step, @Nullable Variant child, boolean replaces) {
      if (step instanceof Integer index) {
        List<Variant> elements = new ArrayList<>(Objects.requireNonNull(node.elements()));
        elements.addAll(
            Collections.nCopies(Budget.cells((long) index - elements.size()), Variant.NULL));
        if (replaces) {
          elements.remove(index.intValue());
        }
        if (child != null) {
          elements.add(index, child);
        }
        return Variant.array(elements);
      }
      Map<String, Variant> fields = new HashMap<>(Objects.requireNonNull(node.fields()));
      if (replaces) {
        fields.remove((String) step);
      }
      if (child != null) {
        VariantConversion.put(fields, (String) step, child);
      }
      return Variant.object(fields);
    }

    private FaultException mismatch(int depth) {
      return call.error(VARIANT_PATH_TYPE_MISMATCH, written, path.text(depth));
    }
  }
}
