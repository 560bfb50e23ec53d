package dev.touchstone.engine.spark;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.xbean.asm9.ClassReader;
import org.apache.xbean.asm9.ClassVisitor;
import org.apache.xbean.asm9.ClassWriter;
import org.apache.xbean.asm9.MethodVisitor;
import org.apache.xbean.asm9.Opcodes;
import org.apache.xbean.asm9.Type;

/**
 * Keeps this process inside its temporary folder. A file system named in a setting could be swapped
 * by any statement, and Java has no security manager since 24. So the few methods through which SQL
 * reaches files, programs and other hosts get a guard in their bytecode.
 */
public final class Confinement {
  private static final String SELF = Type.getInternalName(Confinement.class);
  private static final Path FOLDER = Path.of(System.getProperty("java.io.tmpdir"));

  /** The launcher puts this first on the class path. */
  private static final Path CLASSES = Path.of("classes").toAbsolutePath();

  /** Nothing can exist below a regular file, or be made there. */
  private static final File NOWHERE = CLASSES.resolve(SELF + ".class/refused").toFile();

  /** By class and method. */
  private static final Map<String, Map<String, Guard>> GUARDS =
      Map.of(
          "org/apache/hadoop/fs/RawLocalFileSystem",
          Map.of("pathToFile", FileGuard::new),
          "org/apache/hadoop/fs/FileSystem",
          Map.of("createFileSystem", SchemeGuard::new),
          "org/apache/hadoop/fs/AbstractFileSystem",
          Map.of("createFileSystem", SchemeGuard::new),
          "org/apache/spark/SparkContext",
          Map.of("addFile", refusing("a resource"), "addJar", refusing("a jar")),
          "org/apache/spark/sql/internal/SessionResourceLoader",
          Map.of("resolveJars", refusing("a jar")),
          "org/apache/spark/sql/catalyst/expressions/CallMethodViaReflection",
          Map.of("evalInternal", refusing("a call into Java")),
          "org/apache/spark/sql/execution/BaseScriptTransformationExec",
          Map.of("initProc", refusing("a script")),
          "org/apache/spark/sql/execution/datasources/jdbc/connection/ConnectionProviderBase",
          Map.of("create", refusing("a database")));

  private static final AtomicReference<String> REFUSED = new AtomicReference<>();

  private Confinement() {}

  /** Must run before Spark or Hadoop is loaded. It fails if a method to guard is missing. */
  static void install() throws IOException {
    for (String name : GUARDS.keySet()) {
      try (InputStream original = ClassLoader.getSystemResourceAsStream(name + ".class")) {
        if (original == null) {
          throw new IOException("This Spark cannot be confined, as it lacks " + name);
        }
        byte[] guarded = guard(new ClassReader(original), GUARDS.get(name));
        Path file = CLASSES.resolve(name + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, guarded);
      }
    }
  }

  /** What has been refused since the last call, or null. Spark may have swallowed the error. */
  static String takeRefusal() {
    return REFUSED.getAndSet(null);
  }

  /** It does not throw, so that a database whose location is outside can still be forgotten. */
  public static File confine(File file) {
    if (file.toPath().toAbsolutePath().normalize().startsWith(FOLDER)) {
      return file;
    }
    REFUSED.set("a file outside its folder");
    return NOWHERE;
  }

  public static void requireLocal(URI uri) {
    if (!"file".equals(uri.getScheme())) {
      refuse("another file system");
    }
  }

  public static void refuse(String what) {
    REFUSED.set(what);
    throw new SecurityException("This Spark may not reach " + what);
  }

  private static byte[] guard(ClassReader original, Map<String, Guard> guards) throws IOException {
    Set<String> missing = new HashSet<>(guards.keySet());
    ClassWriter writer = new ClassWriter(original, ClassWriter.COMPUTE_MAXS);
    original.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] thrown) {
            missing.remove(name);
            MethodVisitor method = super.visitMethod(access, name, type, signature, thrown);
            return guards.getOrDefault(name, same -> same).around(method);
          }
        },
        0);
    if (!missing.isEmpty()) {
      throw new IOException(
          "This Spark cannot be confined, as " + original.getClassName() + " lacks " + missing);
    }
    return writer.toByteArray();
  }

  private interface Guard {
    MethodVisitor around(MethodVisitor method);
  }

  private static Guard refusing(String what) {
    return method ->
        new MethodVisitor(Opcodes.ASM9, method) {
          @Override
          public void visitCode() {
            super.visitCode();
            visitLdcInsn(what);
            call(this, "refuse", "(Ljava/lang/String;)V");
          }
        };
  }

  /** Passes what a method returns through {@link #confine}. */
  private static final class FileGuard extends MethodVisitor {
    FileGuard(MethodVisitor method) {
      super(Opcodes.ASM9, method);
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.ARETURN) {
        call(this, "confine", "(Ljava/io/File;)Ljava/io/File;");
      }
      super.visitInsn(opcode);
    }
  }

  /** Shows a static method's first argument to {@link #requireLocal}. */
  private static final class SchemeGuard extends MethodVisitor {
    SchemeGuard(MethodVisitor method) {
      super(Opcodes.ASM9, method);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      visitVarInsn(Opcodes.ALOAD, 0);
      call(this, "requireLocal", "(Ljava/net/URI;)V");
    }
  }

  private static void call(MethodVisitor method, String name, String type) {
    method.visitMethodInsn(Opcodes.INVOKESTATIC, SELF, name, type, false);
  }
}
