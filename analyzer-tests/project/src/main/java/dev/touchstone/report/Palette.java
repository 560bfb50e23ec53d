package dev.touchstone.report;

/** Styles text for a terminal. Control characters in the text are shown, never obeyed. */
public enum Palette {
  PLAIN,
  COLOUR;

  /** Where Unicode's pictures of the control characters begin. */
  private static final int CONTROL_PICTURES = 0x2400;

  public String plain(String text) {
    if (text.chars().noneMatch(Palette::isControl)) {
      return text;
    }
    StringBuilder shown = new StringBuilder();
    text.chars().map(Palette::picture).forEach(character -> shown.append((char) character));
    return shown.toString();
  }

  public String bold(String text) {
    return styled("1", text);
  }

  public String faint(String text) {
    return styled("2", text);
  }

  public String red(String text) {
    return styled("31", text);
  }

  public String green(String text) {
    return styled("32", text);
  }

  public String yellow(String text) {
    return styled("33", text);
  }

  private String styled(String code, String text) {
    return this == PLAIN ? plain(text) : "\u001B[" + code + "m" + plain(text) + "\u001B[0m";
  }

  private static boolean isControl(int character) {
    return Character.isISOControl(character) && character != '\n' && character != '\t';
  }

  private static int picture(int character) {
    if (!isControl(character)) {
      return character;
    }
    return character < ' ' ? CONTROL_PICTURES + character : '\uFFFD';
  }
}
