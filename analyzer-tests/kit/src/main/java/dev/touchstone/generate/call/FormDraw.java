package dev.touchstone.generate.call;

import dev.touchstone.generate.model.Aim;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.generate.value.Domain;
import dev.touchstone.generate.value.Form;
import dev.touchstone.generate.value.Forms;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/**
 * Draws the forms and values that a profile admits.
 *
 * @param below gives a number from 0 up to its bound
 */
public record FormDraw(Profile profile, IntUnaryOperator below) {
  /**
   * The subjects that a profile may admit, and the forms that it does of those that have been
   * drawn.
   */
  private record Admitted(List<String> subjects, Map<String, List<Form>> forms) {}

  private static final Map<Profile, Admitted> ADMITTED = new ConcurrentHashMap<>();

  <T> T among(List<T> options) {
    return options.get(below.applyAsInt(options.size()));
  }

  boolean chance(int percent) {
    return below.applyAsInt(100) >= 100 - percent;
  }

  /** A form that passes the test, of the first of some random subjects that has any. */
  Optional<Form> form(int subjects, Predicate<Form> test) {
    Forms forms = Forms.of(profile.version());
    Admitted admitted =
        ADMITTED.computeIfAbsent(
            profile,
            unused ->
                new Admitted(
                    forms.subjects().entrySet().stream()
                        .filter(
                            subject -> profile.aim().mayAdmit(subject.getKey(), subject.getValue()))
                        .map(Map.Entry::getKey)
                        .toList(),
                    new ConcurrentHashMap<>()));
    List<String> names = admitted.subjects();
    for (int i = 0; i < subjects && !names.isEmpty(); i++) {
      List<Form> fitting =
          admitted
              .forms()
              .computeIfAbsent(
                  among(names), name -> forms.of(name).stream().filter(this::isAllowed).toList())
              .stream()
              .filter(test)
              .toList();
      if (!fitting.isEmpty()) {
        return Optional.of(among(fitting));
      }
    }
    return Optional.empty();
  }

  private boolean isAllowed(Form form) {
    boolean hasFeature =
        switch (form.kind()) {
          case SCALAR -> true;
          case AGGREGATE -> profile.allowed().contains(Feature.AGGREGATES);
          case WINDOW -> profile.allowed().contains(Feature.WINDOWS);
          // The relational features have generators of their own.
          case QUERY ->
              form.family().equals("generator")
                  && form.pieces().get(0).startsWith("SELECT id, ")
                  && form.pieces().get(form.pieces().size() - 1).endsWith(" FROM t")
                  && profile.allowed().contains(Feature.GENERATORS);
          case LARGE_QUERY -> false;
        };
    return hasFeature && form.isCertain() && !form.namesColumns() && profile.aim().admits(form);
  }

  /** For what is nested in a call that the aim asks for. */
  FormDraw unaimed() {
    return new FormDraw(
        new Profile(
            profile.allowed(),
            profile.favoured(),
            profile.version(),
            new Aim(Set.of(), profile.aim().without())),
        below);
  }

  String constant(Domain domain) {
    return among(domain.literals());
  }
}
