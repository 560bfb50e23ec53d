package dev.touchstone.project.source.python;

import dev.touchstone.config.Holes;
import dev.touchstone.project.source.MappedText;
import dev.touchstone.project.source.Piece;
import dev.touchstone.statement.Subject;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what the Python of one file says to Spark: its SQL, and the tables that it makes. */
public final class PythonCode {
  private static final Pattern MATTERS =
      Pattern.compile(
          "sql\\s*\\(|Temp(?:View|Table)|saveAsTable|writeTo|toTable|writeStream|createTable|register|\\b(?:dlt|dp)\\.|\\.conf\\.set|setCurrent|(?i:\\b(?:select|insert|create|merge)\\s)");
  private static final Pattern SPARK =
      Pattern.compile("(?is).*(?:spark|(?:sql|hive)_?(?:context|ctx))[\\w()]*+");
  private static final Set<String> BRANCHES =
      Set.of(
          "if_statement",
          "for_statement",
          "while_statement",
          "except_clause",
          "match_statement",
          "lambda");

  private final Consumer<Piece> pieces;
  private final boolean isNotebook;
  private final Set<MappedText> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private Map<String, MappedText> variables = new HashMap<>();

  /** In a notebook, a bare {@code sql(…)} is Spark's too. */
  public PythonCode(Consumer<Piece> pieces, boolean isNotebook) {
    this.pieces = pieces;
    this.isNotebook = isNotebook;
  }

  /** Reads a file, or the next cell of a notebook. */
  public void read(MappedText code) {
    if (!MATTERS.matcher(code.text()).find()) {
      return;
    }
    Syntax module = Syntax.parse(code);
    if (module == null) {
      pieces.accept(new Piece.Unread(code.firstLine()));
    } else {
      visit(module, Piece.Flow.PROGRAM);
    }
  }

  private void visit(Syntax node, Piece.Flow flow) {
    String type = node.type();
    if (type.equals("function_definition")) {
      Map<String, MappedText> outside = variables;
      variables = new HashMap<>(outside);
      forget(node.textOf("parameters"));
      node.children().forEach(child -> visit(child, Piece.Flow.CONDITIONAL));
      variables = outside;
      return;
    }
    if (type.equals("for_statement")) {
      forget(node.textOf("left"));
    }
    node.children()
        .forEach(child -> visit(child, BRANCHES.contains(type) ? Piece.Flow.CONDITIONAL : flow));
    switch (type) {
      case "assignment" -> assign(node.textOf("left"), values().of(node.field("right")));
      case "augmented_assignment" -> append(node, flow);
      case "call" -> call(node, flow);
      case "decorated_definition" -> decorated(node);
      default -> {}
    }
  }

  private StringValues values() {
    return new StringValues(variables);
  }

  private void forget(String names) {
    Pattern.compile("\\W+").splitAsStream(names).forEach(variables::remove);
  }

  private void assign(String target, @Nullable MappedText value) {
    if (target.matches("[\\w\\s,()]+")) {
      forget(target);
    }
    if (value != null) {
      variables.put(target, value);
    }
  }

  /** What a branch or a loop adds may be there any number of times. */
  private void append(Syntax assignment, Piece.Flow flow) {
    MappedText before = variables.get(assignment.textOf("left"));
    Syntax more = assignment.field("right");
    if (before != null && more != null) {
      MappedText added =
          flow == Piece.Flow.CONDITIONAL
              ? more.mapped().as(" " + Holes.named(Holes.BLOCK + "more") + " ")
              : values().orHole(more);
      assign(assignment.textOf("left"), StringValues.joined(List.of(before, added)));
    }
  }

  private void call(Syntax call, Piece.Flow flow) {
    switch (call.callee()) {
      case "sql" -> sql(call, flow);
      case "createOrReplaceTempView", "createTempView", "registerTempTable" ->
          made(Subject.Kind.NEW_TEMPORARY_VIEW, call);
      case "createOrReplaceGlobalTempView", "createGlobalTempView" ->
          made(Subject.Kind.NEW_GLOBAL_VIEW, call);
      case "saveAsTable", "writeTo", "toTable", "createTable" -> made(Subject.Kind.NEW_TABLE, call);
      case "create_streaming_table", "create_streaming_live_table", "create_target_table" ->
          made(Subject.Kind.NEW_TABLE, call);
      case "table" -> {
        if (receiverOf(call).contains("writeStream")) {
          made(Subject.Kind.NEW_TABLE, call);
        }
      }
      case "register" -> {
        if (receiverOf(call).matches("(?s).*udt?f")) {
          made(Subject.Kind.FUNCTION, call);
        }
      }
      case "registerFunction", "registerJavaFunction", "registerJavaUDAF" ->
          made(Subject.Kind.FUNCTION, call);
      case "setCurrentDatabase" -> command("USE ", call.argument(0, "dbName"), flow);
      case "setCurrentCatalog" -> command("SET CATALOG ", call.argument(0, "catalogName"), flow);
      case "set" -> setting(call, flow);
      default -> {}
    }
  }

  private static String receiverOf(Syntax call) {
    Syntax receiver = call.receiver();
    return receiver == null ? "" : receiver.text();
  }

  private void sql(Syntax call, Piece.Flow flow) {
    String receiver = receiverOf(call);
    if (receiver.isEmpty() ? !isNotebook : !SPARK.matcher(receiver).matches()) {
      return;
    }
    MappedText text = values().of(call.argument(0, "sqlQuery"));
    if (text == null) {
      pieces.accept(new Piece.Unread(call.mapped().firstLine()));
    } else if (seen.add(text)) {
      boolean formats =
          call.arguments().stream()
              .anyMatch(
                  argument ->
                      argument.is("dictionary_splat")
                          || (argument.is("keyword_argument")
                              && !Set.of("args", "sqlQuery").contains(argument.textOf("name"))));
      (formats ? StringValues.fields(text, call) : text)
          .statements()
          .forEach(statement -> pieces.accept(new Piece.Sql(statement, flow)));
    }
  }

  private void command(String words, @Nullable Syntax argument, Piece.Flow flow) {
    if (argument != null) {
      pieces.accept(
          new Piece.Sql(
              argument.mapped().as(words + values().orHole(argument).text()).statement(), flow));
    }
  }

  private void setting(Syntax call, Piece.Flow flow) {
    MappedText key =
        receiverOf(call).endsWith(".conf") ? values().of(call.argument(0, "key")) : null;
    Syntax value = call.argument(1, "value");
    if (key != null
        && key.text().matches("spark\\.sql\\.[\\w.]+")
        && value != null
        && value.text().matches("(?i)[\"']?(true|false|[a-z_]+[\"'])[\"']?")) {
      pieces.accept(
          new Piece.Sql(
              call.mapped()
                  .as("SET " + key.text() + "=" + value.text().replaceAll("[\"']", ""))
                  .statement(),
              flow));
    }
  }

  /** A function of a pipeline makes the table of its name, unless its decorator gives another. */
  private void decorated(Syntax definition) {
    Syntax function = definition.field("definition");
    Syntax name = function == null ? null : function.field("name");
    for (Syntax decorator : definition.children()) {
      if (name != null
          && decorator.is("decorator")
          && decorator.text().matches("(?s)@(dlt|dp)\\.\\w*(table|view)\\b.*")) {
        Syntax given = decorator.children().get(0).argument(0, "name");
        made(Subject.Kind.NEW_TABLE, given == null ? name.mapped() : values().of(given), false);
      }
    }
  }

  private void made(Subject.Kind kind, Syntax call) {
    Syntax name = call.argument(0, "name", "table", "tableName");
    MappedText known = values().of(name);
    made(
        kind,
        known != null || name == null ? known : values().orHole(name),
        call.callee().equals("writeTo") || call.text().contains("append"));
  }

  private void made(Subject.Kind kind, @Nullable MappedText name, boolean keepsExisting) {
    if (name != null) {
      pieces.accept(new Piece.Made(kind, name.statement(), keepsExisting));
    }
  }
}
