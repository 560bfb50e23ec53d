package dev.touchstone.project.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads an {@code .ipynb} file. Places are those of its JSON. */
final class JupyterNotebook {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:r\\\\n|u[0-9a-fA-F]{4}|.)");
  private static final Set<String> OF_LANGUAGE =
      Set.of(
          "/metadata/kernelspec/language",
          "/metadata/language_info/name",
          "/metadata/application~1vnd.databricks.v1+notebook/language");

  private final FileText file;
  private final List<MappedText> code = new ArrayList<>();
  private NotebookCells.Language language = NotebookCells.Language.PYTHON;
  private boolean isLanguageSure;

  private JupyterNotebook(FileText file) {
    this.file = file;
  }

  static List<Piece> read(FileText file) throws IOException {
    JupyterNotebook notebook = new JupyterNotebook(file);
    // From characters, so that the parser counts offsets in them.
    try (JsonParser json = new JsonFactory().createParser(file.text().toCharArray())) {
      notebook.gather(json);
    } catch (JsonProcessingException e) {
      throw JsonTrees.invalid(file.name(), e);
    }
    NotebookCells cells = new NotebookCells();
    notebook.code.forEach(cell -> cells.add(cell, notebook.language));
    return cells.pieces();
  }

  private void gather(JsonParser json) throws IOException {
    List<MappedText> lines = new ArrayList<>();
    boolean isCode = false;
    for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
      if (token == JsonToken.START_ARRAY && "outputs".equals(json.currentName())) {
        json.skipChildren();
      }
      if (token != JsonToken.VALUE_STRING && token != JsonToken.END_OBJECT) {
        continue;
      }
      String path = json.getParsingContext().pathAsPointer().toString();
      if (token == JsonToken.END_OBJECT) {
        if (path.matches("/cells/\\d+")) {
          if (isCode && !lines.isEmpty()) {
            code.add(MappedText.join(lines));
          }
          lines = new ArrayList<>();
        }
      } else if (path.matches("/cells/\\d+/source(/\\d+)?")) {
        lines.add(string(json));
      } else if (path.matches("/cells/\\d+/cell_type")) {
        isCode = json.getText().equals("code");
      } else if (OF_LANGUAGE.contains(path) && !isLanguageSure) {
        language = NotebookCells.languageNamed(json.getText());
        isLanguageSure = path.contains("databricks");
      }
    }
  }

  private MappedText string(JsonParser json) throws IOException {
    int start = (int) json.currentTokenLocation().getCharOffset() + 1;
    json.finishToken();
    int end = (int) json.currentLocation().getCharOffset() - 1;
    return file.slice(start, end).replace(ESCAPE, escape -> unescaped(escape.group()));
  }

  private static String unescaped(String escape) {
    return switch (escape.charAt(1)) {
      case 'n', 'r' -> "\n";
      case 't', 'f', 'b' -> "\t";
      case 'u' -> String.valueOf((char) Integer.parseInt(escape.substring(2), 16));
      default -> escape.substring(1);
    };
  }
}
