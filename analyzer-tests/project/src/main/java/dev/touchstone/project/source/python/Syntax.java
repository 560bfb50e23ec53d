package dev.touchstone.project.source.python;

import dev.touchstone.project.source.MappedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterPython;

/** A node of Python's syntax tree, with its text. */
record Syntax(TSNode node, MappedText code) {
  private static final String LIBRARY_FOLDER = "tree-sitter-lib";

  /** Loads the parser's native code when it is first needed. */
  private static final class Grammar {
    static final @Nullable TSLanguage PYTHON = load();

    /** Left to itself, the library would unpack into the user's home folder, and stay there. */
    private static @Nullable TSLanguage load() {
      try {
        if (System.getProperty(LIBRARY_FOLDER) != null) {
          return unpack();
        }
        Path folder = Files.createTempDirectory("touchstone");
        System.setProperty(LIBRARY_FOLDER, folder.toString());
        try {
          return unpack();
        } finally {
          System.clearProperty(LIBRARY_FOLDER);
          try (Stream<Path> files = Files.walk(folder)) {
            files.map(Path::toFile).forEach(File::deleteOnExit);
          }
        }
      } catch (IOException | RuntimeException | LinkageError e) {
        return null;
      }
    }

    private static TSLanguage unpack() {
      TSLanguage python = new TreeSitterPython();
      new TSParser().setLanguage(python);
      return python;
    }
  }

  /** Null where the parser does not run on this system. */
  static @Nullable Syntax parse(MappedText code) {
    if (Grammar.PYTHON == null) {
      return null;
    }
    // In ASCII, the parser's offsets in bytes are ours in characters.
    char[] ascii = code.text().toCharArray();
    for (int i = 0; i < ascii.length; i++) {
      ascii[i] = ascii[i] == 0 || ascii[i] > '~' ? '_' : ascii[i];
    }
    TSParser parser = new TSParser();
    parser.setLanguage(Grammar.PYTHON);
    return new Syntax(parser.parseString(null, new String(ascii)).getRootNode(), code);
  }

  String type() {
    return node.getType();
  }

  boolean is(String type) {
    return type().equals(type);
  }

  MappedText mapped() {
    return code.slice(node.getStartByte(), node.getEndByte());
  }

  String text() {
    return code.text().substring(node.getStartByte(), node.getEndByte());
  }

  @Nullable Syntax field(String name) {
    TSNode child = node.getChildByFieldName(name);
    return child.isNull() ? null : new Syntax(child, code);
  }

  /** The text of a field; empty if there is none. */
  String textOf(String name) {
    Syntax child = field(name);
    return child == null ? "" : child.text();
  }

  /** Without punctuation and comments. */
  List<Syntax> children() {
    List<Syntax> children = new ArrayList<>();
    if (node.getNamedChildCount() > 0) {
      TSTreeCursor cursor = new TSTreeCursor(node);
      for (boolean more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling()) {
        TSNode child = cursor.currentNode();
        if (child.isNamed() && (child.isError() || !child.isExtra())) {
          children.add(new Syntax(child, code));
        }
      }
    }
    return children;
  }

  /** Of a call: the last part of its function's name. */
  String callee() {
    Syntax function = field("function");
    return function == null
        ? ""
        : function.is("attribute")
            ? function.textOf("attribute")
            : function.is("identifier") ? function.text() : "";
  }

  /** Of a call: what stands before the dot, if it calls a method. */
  @Nullable Syntax receiver() {
    Syntax function = field("function");
    return function == null || !function.is("attribute") ? null : function.field("object");
  }

  List<Syntax> arguments() {
    Syntax list = field("arguments");
    return list == null ? List.of() : list.children();
  }

  /** Of a call: the argument at a position, or else the one with one of the keywords. */
  @Nullable Syntax argument(int position, String... keywords) {
    List<Syntax> all = arguments();
    if (position >= 0 && position < all.size() && !all.get(position).is("keyword_argument")) {
      return all.get(position);
    }
    return all.stream()
        .filter(
            each -> each.is("keyword_argument") && List.of(keywords).contains(each.textOf("name")))
        .findFirst()
        .map(each -> each.field("value"))
        .orElse(null);
  }
}
