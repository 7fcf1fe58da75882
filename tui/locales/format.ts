// Written by hand, because the first use of Intl nearly doubles the start-up time.
import type { Language } from "../../games/language.ts";

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

/** 01:05, or 1:01:05 past an hour. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutesAndSeconds = `${twoDigits(Math.floor(seconds / 60) % 60)}:${
    twoDigits(seconds % 60)
  }`;
  return seconds < 3600 ? minutesAndSeconds : `${Math.floor(seconds / 3600)}:${minutesAndSeconds}`;
}

/** In local time: 25/12/2026 09:30 in French, 2026-12-25 09:30 in English. */
export function formatDate(timestamp: string, language: Language): string {
  const date = new Date(timestamp);
  const parts = [date.getFullYear(), twoDigits(date.getMonth() + 1), twoDigits(date.getDate())];
  const day = language === "fr" ? parts.reverse().join("/") : parts.join("-");
  return `${day} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** 12 500 in French, 12,500 in English. */
export function formatNumber(value: number, language: Language): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, language === "fr" ? " " : ",");
}
