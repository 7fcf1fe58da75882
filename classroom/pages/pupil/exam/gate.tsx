// What stands before an exam paper: choosing a code, giving it, or the teacher's key.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tidySecret } from "../../secrets.ts";
import { Bar } from "../bar.tsx";
import { draftKey, paperKey } from "../keeping/drafts.ts";
import { move } from "../keeping/storage.ts";
import type { Visit } from "../visit.ts";
import { words as pageWords } from "../words.ts";
import {
  closeEverywhere,
  isLocked,
  lockId,
  MIN_CODE_LENGTH,
  type Paper,
  putAside,
  setCode,
  spareName,
  tryCode,
  tryUnlockKey,
} from "./locks.ts";
import { SecretForm } from "./secret_form.tsx";
import { words } from "./words.ts";

type Step = "code" | "key" | "other source" | "new code";

interface Props {
  readonly paper: Paper;
  readonly visit: Visit;
  readonly title: string;
  onOpen(): void;
}

function Question({ paper, visit, onOpen }: Omit<Props, "title">): JSX.Element {
  const { pupil, project, language } = paper, text = words[language];
  const [step, setStep] = useState<Step>("code");
  const button = (label: string, act: () => void): JSX.Element => (
    <button type="button" class="plain" onClick={act}>{label}</button>
  );
  const leave = button(pageWords[language].notMe, () => {
    visit.setPupil(undefined);
    location.hash = "";
  });
  const back = button(text.back, () => setStep("code"));

  function choose([code, again]: string[]): string | void {
    if (tidySecret(code).length < MIN_CODE_LENGTH) return text.tooShort(MIN_CODE_LENGTH);
    if (tidySecret(code) !== tidySecret(again)) return text.differ;
    // A paper that was stored with no code moves to where those that have one are.
    const [from, to] = [draftKey(pupil, project, language), paperKey(pupil, project, language)];
    setCode(paper, code);
    if (from !== to) move(from, to);
    onOpen();
  }
  function enter([code]: string[]): string | void {
    const result = tryCode(paper, code);
    return result === "right" ? onOpen() : text.refusals[result];
  }
  function unlock([key]: string[]): string | void {
    const result = tryUnlockKey(paper, key);
    return result === "wrong" ? text.wrongKey : setStep(result === "right" ? "new code" : result);
  }

  if (step === "new code" || !isLocked(paper)) {
    const why = text.chooseWhy(MIN_CODE_LENGTH), labels = [text.newCode, text.again];
    return (
      <SecretForm key="new" why={why} labels={labels} action={text.choose} onSubmit={choose}>
        {leave}
      </SecretForm>
    );
  }
  if (step === "other source") {
    return (
      <>
        <p role="alert">{text.otherSource(spareName(paper))}</p>
        <div class="row">
          <button type="button" onClick={() => (putAside(paper), setStep("code"))}>
            {text.startNew}
          </button>
          {back}
        </div>
      </>
    );
  }
  if (step === "key") {
    const why = text.unlockWhy, labels = [text.unlockKey];
    return (
      <SecretForm key="key" why={why} labels={labels} action={text.unlock} onSubmit={unlock}>
        {back}
      </SecretForm>
    );
  }
  const why = text.enterWhy, labels = [text.code];
  return (
    <SecretForm key="code" why={why} labels={labels} action={text.open} onSubmit={enter}>
      {button(text.forgotten, () => setStep("key"))}
      {leave}
    </SecretForm>
  );
}

export function Gate({ title, ...props }: Props): JSX.Element {
  const { pupil, language } = props.paper;
  return (
    <div class="screen night">
      <Bar title={title} visit={props.visit} />
      <main class="gate">
        <section>
          <h1>{words[language].paperOf(pupil)}</h1>
          <Question {...props} />
        </section>
      </main>
    </div>
  );
}

export interface PaperLock {
  readonly isClosed: boolean;
  open(): void;
  /** For a paper that has no code, this asks for one. */
  close(): void;
}

/** For the paper on screen, if there is one. That it is open is stored nowhere, so leaving closes it. */
export function usePaperLock(paper: Paper | undefined): PaperLock {
  const [opened, setOpened] = useState<string>(), [wantsCode, setWantsCode] = useState(false);
  const forget = (): void => (setOpened(undefined), setWantsCode(false));
  useEffect(() => {
    // A browser can keep a page that was left, and show it again on Back.
    addEventListener("pagehide", forget);
    return () => (removeEventListener("pagehide", forget), forget());
  }, [paper?.pupil, paper?.project]);
  if (!paper) return { isClosed: false, open: forget, close: forget };
  const { pupil, project, language } = paper;
  const hasNoCode = draftKey(pupil, project, language) !== paperKey(pupil, project, language);
  return {
    isClosed: hasNoCode ? wantsCode : opened === undefined || opened !== lockId(paper),
    open: () => (setOpened(lockId(paper)), setWantsCode(false)),
    close: () => (closeEverywhere(paper), setOpened(undefined), setWantsCode(true)),
  };
}
