package dev.touchstone.project.source;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.jgit.ignore.IgnoreNode;

/**
 * What the {@code .gitignore} files of a folder and its parents say, where git cannot be asked.
 *
 * @param files the nearest first, which is also the order of their ranks
 */
record IgnorePatterns(Path folder, ImmutableList<Patterns> files) implements Ignored {
  /** The patterns of one file, and the folder from which they count. */
  record Patterns(Path base, IgnoreNode rules) {}

  /** Both paths are real ones, and the root is the folder or one of its parents. */
  static Ignored in(Path folder, Path root) throws IOException {
    IgnorePatterns patterns =
        new IgnorePatterns(root, Lists.immutable.empty())
            .with(".git/info/exclude")
            .with(".gitignore");
    for (int depth = root.getNameCount(); depth < folder.getNameCount(); depth++) {
      Path name = folder.getName(depth);
      if (patterns.holds(name.toString(), true)) {
        return NOTHING;
      }
      patterns = patterns.inside(name);
    }
    return patterns;
  }

  @Override
  public boolean holds(String name, boolean isFolder) {
    for (Patterns patterns : files) {
      String way = patterns.base().relativize(folder).toString().replace(File.separatorChar, '/');
      Boolean isIgnored =
          patterns.rules().checkIgnored(way.isEmpty() ? name : way + "/" + name, isFolder);
      if (isIgnored != null) {
        return isIgnored;
      }
    }
    return false;
  }

  @Override
  public IgnorePatterns inside(Path subfolder) throws IOException {
    return new IgnorePatterns(folder.resolve(subfolder.getFileName()), files).with(".gitignore");
  }

  private IgnorePatterns with(String name) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file)) {
      return this;
    }
    // Git skips a byte order mark, and JGit does not.
    String text =
        new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
    IgnoreNode rules = new IgnoreNode();
    rules.parse(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    return new IgnorePatterns(
        folder, Lists.immutable.of(new Patterns(folder, rules)).newWithAll(files));
  }
}
