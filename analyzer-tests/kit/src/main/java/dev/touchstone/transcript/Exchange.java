package dev.touchstone.transcript;

/** A request with its answer: one line of a transcript. */
public record Exchange(Request request, Answer answer) {}
