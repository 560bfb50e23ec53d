package dev.touchstone.function.misc;

import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__AES_CRYPTO_ERROR;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__AES_IV_LENGTH;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__AES_KEY_LENGTH;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__HMAC_ALGORITHM;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__HMAC_CRYPTO_ERROR;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__AES_MODE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__AES_MODE_AAD;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__AES_MODE_IV;

import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Sequences;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Computes AES and HMAC. An encrypted value starts with its initialization vector. */
final class Ciphers {
  private static final int TAG_BITS = 128;
  private static final Pattern DIGEST = Pattern.compile("(?i)MD5|SHA-?(1|224|256|384|512)");

  private enum Mode {
    ECB("PKCS", "AES/ECB/PKCS5Padding", 0),
    CBC("PKCS", "AES/CBC/PKCS5Padding", 16),
    GCM("NONE", "AES/GCM/NoPadding", 12);

    private final String padding;
    private final String transformation;
    private final int vectorLength;

    Mode(String padding, String transformation, int vectorLength) {
      this.padding = padding;
      this.transformation = transformation;
      this.vectorLength = vectorLength;
    }
  }

  private Ciphers() {}

  static Object encrypt(Arguments arguments) {
    Mode mode = mode(arguments);
    byte[] vector = arguments.bytes(4);
    if (vector.length > 0 && mode == Mode.ECB) {
      throw arguments.error(UNSUPPORTED_FEATURE__AES_MODE_IV, mode);
    }
    if (vector.length > 0 && vector.length != mode.vectorLength) {
      throw arguments.error(INVALID_PARAMETER_VALUE__AES_IV_LENGTH, mode, vector.length);
    }
    byte[] extra = additionalData(arguments, 5, mode);
    if (vector.length < mode.vectorLength) {
      throw arguments.unsupported("with a random initialization vector");
    }
    Bytes encrypted = run(arguments, Cipher.ENCRYPT_MODE, vector, extra, arguments.bytes(0));
    return Sequences.concat(List.of(Bytes.of(vector), encrypted), AtomicType.BINARY);
  }

  static Object decrypt(Arguments arguments) {
    Mode mode = mode(arguments);
    byte[] input = arguments.bytes(0);
    if (input.length < mode.vectorLength) {
      throw failure(
          arguments,
          mode == Mode.GCM
              ? "Invalid buffer arguments"
              : "IV buffer too short for given offset/length combination");
    }
    return run(
        arguments,
        Cipher.DECRYPT_MODE,
        Arrays.copyOf(input, mode.vectorLength),
        additionalData(arguments, 4, mode),
        Arrays.copyOfRange(input, mode.vectorLength, input.length));
  }

  private static Mode mode(Arguments arguments) {
    int keyLength = arguments.bytes(1).length;
    if (keyLength != 16 && keyLength != 24 && keyLength != 32) {
      throw arguments.error(INVALID_PARAMETER_VALUE__AES_KEY_LENGTH, keyLength);
    }
    String padding = arguments.string(3);
    for (Mode mode : Mode.values()) {
      if (mode.name().equalsIgnoreCase(arguments.string(2))
          && (padding.equalsIgnoreCase("DEFAULT") || padding.equalsIgnoreCase(mode.padding))) {
        return mode;
      }
    }
    throw arguments.error(UNSUPPORTED_FEATURE__AES_MODE, arguments.string(2), padding);
  }

  private static byte[] additionalData(Arguments arguments, int position, Mode mode) {
    byte[] data = arguments.bytes(position);
    if (data.length > 0 && mode != Mode.GCM) {
      throw arguments.error(UNSUPPORTED_FEATURE__AES_MODE_AAD, mode);
    }
    return data;
  }

  private static Bytes run(
      Arguments arguments, int direction, byte[] vector, byte[] extra, byte[] input) {
    Mode mode = mode(arguments);
    Budget.steps(100L + input.length);
    try {
      Cipher cipher = Cipher.getInstance(mode.transformation);
      SecretKeySpec key = new SecretKeySpec(arguments.bytes(1), "AES");
      switch (mode) {
        case ECB -> cipher.init(direction, key);
        case CBC -> cipher.init(direction, key, new IvParameterSpec(vector));
        case GCM -> cipher.init(direction, key, new GCMParameterSpec(TAG_BITS, vector));
      }
      if (extra.length > 0) {
        cipher.updateAAD(extra);
      }
      return Bytes.of(cipher.doFinal(input));
    } catch (GeneralSecurityException | ProviderException e) {
      throw failure(arguments, String.valueOf(e.getMessage()));
    }
  }

  private static FaultException failure(Arguments arguments, String detail) {
    return arguments.error(INVALID_PARAMETER_VALUE__AES_CRYPTO_ERROR, "`expr`, `key`", detail);
  }

  static Object authenticate(Arguments arguments) {
    String digest = arguments.string(2);
    if (!DIGEST.matcher(digest).matches()) {
      throw arguments.error(INVALID_PARAMETER_VALUE__HMAC_ALGORITHM, Quote.string(digest));
    }
    String algorithm = "Hmac" + digest.replace("-", "").toUpperCase(Locale.ROOT);
    Budget.steps(100);
    try {
      Mac mac = Mac.getInstance(algorithm);
      mac.init(new SecretKeySpec(arguments.bytes(0), algorithm));
      return Bytes.of(mac.doFinal(arguments.bytes(1)));
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw arguments.error(
          INVALID_PARAMETER_VALUE__HMAC_CRYPTO_ERROR, String.valueOf(e.getMessage()));
    }
  }
}
