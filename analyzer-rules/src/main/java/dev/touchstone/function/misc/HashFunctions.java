package dev.touchstone.function.misc;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__HASH_MAP_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__HASH_VARIANT_TYPE;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.config.SqlConf;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.hash.ValueHash;
import dev.touchstone.type.DataType;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Hashes, checksums and ciphers. */
public final class HashFunctions extends Family {
  private static final Parameter MODE = STRING.orElse("GCM");
  private static final Parameter PADDING = STRING.orElse("DEFAULT");
  private static final Parameter EXTRA = BINARY.orElse("");

  @Override
  protected void declare() {
    hash("hash", INT).evaluatesNulls(v -> (int) hashOf(v, ValueHash.MURMUR3));
    hash("xxhash64", LONG).evaluatesNulls(v -> hashOf(v, ValueHash.XXHASH64));
    scalar("md5").takes(BINARY).returns(STRING).evaluates(v -> digest("MD5", v));
    scalar("sha1", "sha").takes(BINARY).returns(STRING).evaluates(v -> digest("SHA-1", v));
    scalar("sha2").takes(BINARY, INT).returns(STRING).nullable().evaluates(HashFunctions::sha2);
    scalar("crc32").takes(BINARY).returns(LONG).evaluates(HashFunctions::checksum);
    scalar("hmac")
        .since(V4_3)
        .replaceable()
        .takes(BINARY, BINARY, STRING.orElse("SHA-256"))
        .nullable()
        .evaluates(Ciphers::authenticate);
    scalar("aes_encrypt")
        .replaceable()
        .takes(BINARY, BINARY, MODE, PADDING, EXTRA, EXTRA)
        .nullable()
        .evaluates(Ciphers::encrypt);
    scalar("aes_decrypt")
        .replaceable()
        .takes(BINARY, BINARY, MODE, PADDING, EXTRA)
        .nullable()
        .evaluates(Ciphers::decrypt);
    scalar("try_aes_decrypt")
        .reportedAs("aes_decrypt")
        .replaceable()
        .takes(BINARY, BINARY, MODE, PADDING, EXTRA)
        .nullable()
        .printsAsWritten()
        .evaluates(v -> v.attempt(Ciphers::decrypt));
  }

  private static long hashOf(Arguments arguments, ValueHash function) {
    long hash = ValueHash.SEED;
    for (int i = 0; i < arguments.count(); i++) {
      hash = function.of(arguments.get(i), arguments.type(i), hash);
    }
    return hash;
  }

  private Declaration hash(String name, Parameter type) {
    return scalar(name)
        .takes(ANY.repeated())
        .checks(HashFunctions::checkNoMap)
        .returns(type)
        .neverNull()
        .prints("{name}({*}, 42)");
  }

  private static void checkNoMap(Invocation call) {
    if (call.types().anySatisfy(DataType::holdsMap)
        && !call.settings().get(SqlConf.ALLOW_HASH_ON_MAP)) {
      throw call.mismatch(DATATYPE_MISMATCH__HASH_MAP_TYPE);
    }
    if (call.types().anySatisfy(type -> type.contains(DataType::isVariant))) {
      throw call.mismatch(DATATYPE_MISMATCH__HASH_VARIANT_TYPE);
    }
  }

  private static @Nullable Object sha2(Arguments arguments) {
    return switch (arguments.integer(1)) {
      case 0 -> digest("SHA-256", arguments);
      case 224, 256, 384, 512 -> digest("SHA-" + arguments.integer(1), arguments);
      default -> null;
    };
  }

  private static Object digest(String algorithm, Arguments arguments) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance(algorithm).digest(arguments.bytes(0)));
    } catch (NoSuchAlgorithmException e) {
      throw arguments.unsupported("on a JVM without " + algorithm);
    }
  }

  private static Object checksum(Arguments arguments) {
    CRC32 checksum = new CRC32();
    checksum.update(arguments.bytes(0));
    return checksum.getValue();
  }
}
