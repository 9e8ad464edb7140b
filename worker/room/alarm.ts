const RETRY = { least: 2000, most: 3_600_000 };

/** The one alarm of an object. Each `setAlarm` is a billed row. */
export class Alarm {
  private time: number | null = null;
  /** The time that the alarm was set for, while its handler runs. */
  private ringingFor = 0;

  constructor(private readonly storage: DurableObjectStorage) {}

  async load(): Promise<void> {
    this.time = await this.storage.getAlarm();
  }

  /**
   * Makes sure that the object wakes no later than `time`. An earlier alarm is left as it is, because one needless
   * wake-up costs less than a row for every move. An alarm that is a minute overdue counts as lost, and is replaced.
   */
  wakeBy(time: number, now: number): void {
    if (this.time === null || this.time > time || this.time <= now - 60_000) this.wakeAt(time);
  }

  wakeAt(time: number): void {
    // An alarm may ring a little early, and one that is then set for the same time again never rings.
    const later = Math.max(time, this.ringingFor + 1);
    // This needs no await. As with a put, the runtime holds back later sends, and resets the object if it fails.
    this.storage.setAlarm(later);
    this.time = later;
  }

  async whileRinging(scheduledTime: number | undefined, handler: () => Promise<void>): Promise<void> {
    this.ringingFor = scheduledTime ?? this.time ?? Date.now();
    this.time = null;
    try {
      await handler();
    } finally {
      this.ringingFor = 0;
    }
  }

  /**
   * For a handler that has failed. The platform retries only six times, so we set a new alarm instead. The further the
   * object has fallen behind `due`, the longer we wait.
   */
  retry(due: number, now: number): void {
    this.wakeAt(now + Math.min(Math.max(now - due, RETRY.least), RETRY.most));
  }

  /** Deletes all that the object has stored. At this compatibility date that includes the alarm. */
  async eraseWithStorage(): Promise<void> {
    await this.storage.deleteAll();
    this.time = null;
  }
}
