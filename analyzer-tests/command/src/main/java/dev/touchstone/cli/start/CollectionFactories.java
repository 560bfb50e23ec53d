package dev.touchstone.cli.start;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells Eclipse Collections which factories to use, when it asks the thread's class loader for
 * those services. Left alone it would search every jar for each, which is a third of the time to
 * the first answer.
 */
public final class CollectionFactories extends ClassLoader {
  private static final String SERVICES = "META-INF/services/org.eclipse.collections.api.factory.";
  private static final String OWN = "org.eclipse.collections.impl.";

  CollectionFactories(ClassLoader parent) {
    super(parent);
  }

  /** It must come before any use of a collection. Threads that this one starts inherit it. */
  public static void install() {
    Thread.currentThread()
        .setContextClassLoader(new CollectionFactories(CollectionFactories.class.getClassLoader()));
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    String factory =
        name.startsWith(SERVICES) ? factoryOf(name.substring(SERVICES.length())) : null;
    return factory == null
        ? super.getResources(name)
        : Collections.enumeration(List.of(new URL("text", "", -1, factory, new OwnPath())));
  }

  private static @Nullable String factoryOf(String service) {
    return switch (service) {
      case "list.ImmutableListFactory" -> UniformLists.class.getName();
      case "list.MutableListFactory" -> OWN + "list.mutable.MutableListFactoryImpl";
      case "list.FixedSizeListFactory" -> OWN + "list.fixed.FixedSizeListFactoryImpl";
      case "list.MultiReaderListFactory" -> OWN + "list.mutable.MultiReaderMutableListFactory";
      case "set.ImmutableSetFactory" -> OWN + "set.immutable.ImmutableSetFactoryImpl";
      case "set.MutableSetFactory" -> OWN + "set.mutable.MutableSetFactoryImpl";
      case "set.FixedSizeSetFactory" -> OWN + "set.fixed.FixedSizeSetFactoryImpl";
      case "set.MultiReaderSetFactory" -> OWN + "set.mutable.MultiReaderMutableSetFactory";
      case "map.ImmutableMapFactory" -> OWN + "map.immutable.ImmutableMapFactoryImpl";
      case "map.MutableMapFactory" -> OWN + "map.mutable.MutableMapFactoryImpl";
      case "map.FixedSizeMapFactory" -> OWN + "map.fixed.FixedSizeMapFactoryImpl";
      default -> null;
    };
  }

  /** For a URL whose content is its own path. */
  private static final class OwnPath extends URLStreamHandler {
    @Override
    protected URLConnection openConnection(URL location) {
      return new URLConnection(location) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() {
          return new ByteArrayInputStream(location.getPath().getBytes(StandardCharsets.UTF_8));
        }
      };
    }
  }
}
