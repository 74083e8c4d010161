/* Child processes and signals on a POSIX system. */
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

extern char **environ;

enum { CANNOT_START = 127, LATE_READS = 64 };

static const int stop_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
#ifdef NVCC_COMPAT_SANITIZE /* it must report its faults, not hide them; UBSan catches a division before it traps */
static const int crash_signals[] = {SIGFPE};
#else
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
#endif
static volatile sig_atomic_t stop_signal, running_child;
static Strings crash_argv, crash_environment;
static sigset_t crash_mask;
static const char *kept_program, *kept_path, *kept_name;

/* A terminal's Ctrl-C has reached the child too, and a second one would cut its clean-up short. */
static void on_stop(int signal, siginfo_t *sender, void *context) {
  (void)context;
  stop_signal = signal;
  if (running_child && (sender->si_code != SI_KERNEL || signal == SIGHUP))
    kill(running_child, signal);
}

/* These signals only need to interrupt a call, or to make it fail. */
static void on_wake(int signal) {
  (void)signal;
}

static void on_crash(int signal) {
  static const char warning[] = "nvcc-compat: warning: an internal fault, so the compiler runs with no cures\n";
  if (crash_argv.count) {
    if (running_child && kill(running_child, SIGTERM) == 0)
      waitpid(running_child, NULL, 0);
    sigprocmask(SIG_SETMASK, &crash_mask, NULL);
    (void)!write(STREAM_ERROR, warning, sizeof warning - 1);
    execve(crash_argv.items[0], (char *const *)crash_argv.items, (char *const *)crash_environment.items);
  }
  raise(signal);
}

/* A signal that our parent ignores stays ignored, for the child too. */
static void install(int signal, struct sigaction action) {
  struct sigaction before;
  if (sigaction(signal, NULL, &before) == 0 && (before.sa_handler != SIG_IGN || signal == SIGCHLD))
    sigaction(signal, &action, NULL);
}

static void handle(int signal, void (*handler)(int), int flags) {
  install(signal, (struct sigaction){.sa_handler = handler, .sa_flags = flags});
}

void os_defer_stop_signals(void) {
  for (size_t i = 0; i < COUNT(stop_signals); i++)
    install(stop_signals[i], (struct sigaction){.sa_sigaction = on_stop, .sa_flags = SA_SIGINFO});
  handle(SIGPIPE, on_wake, 0);
  handle(SIGXFSZ, on_wake, 0);
}

int os_stop_signal(void) {
  return stop_signal;
}

void os_replace_process_on_crash(Strings argv) {
  crash_argv = argv;
  if (!argv.count)
    return;
  crash_environment = strings_from((const char *const *)environ);
  sigprocmask(SIG_SETMASK, NULL, &crash_mask);
  for (size_t i = 0; i < COUNT(crash_signals); i++)
    handle(crash_signals[i], on_crash, (int)(SA_RESETHAND | SA_NODEFER));
}

void os_keep_name(const char *program, const char *path, const char *name) {
  kept_program = program;
  kept_path = strchr(path, '/') ? path : program;
  kept_name = name;
}

static const char *path_for(Strings argv) {
  return equal(argv.items[0], kept_program) ? kept_path : argv.items[0];
}

static char *const *words_for(Strings argv) {
  if (!equal(argv.items[0], kept_program))
    return (char *const *)argv.items;
  Strings words = strings_from(argv.items);
  words.items[0] = kept_name;
  return (char *const *)words.items;
}

OsResult os_replace_process(Strings argv) {
  fflush(NULL);
  return os_result(execvp(path_for(argv), words_for(argv)) == 0);
}

_Noreturn void os_exit(ExitStatus status) {
  fflush(NULL);
  if (status.signal) {
    signal(status.signal, SIG_DFL);
    raise(status.signal);
  }
  exit(status.signal ? 128 + status.signal : status.code);
}

typedef struct {
  int stream, ours, theirs;
} Channel;

static bool open_terminal(Channel *channel) {
  channel->ours = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (channel->ours < 0)
    return false;
  const char *name = grantpt(channel->ours) == 0 && unlockpt(channel->ours) == 0 ? ptsname(channel->ours) : NULL;
  channel->theirs = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
  if (channel->theirs < 0) {
    close(channel->ours);
    return false;
  }
  struct termios modes;
  if (tcgetattr(channel->theirs, &modes) == 0) {
    modes.c_oflag &= ~(tcflag_t)OPOST; /* the real terminal adds the carriage returns */
    tcsetattr(channel->theirs, TCSANOW, &modes);
  }
  struct winsize size;
  if (ioctl(channel->stream, TIOCGWINSZ, &size) == 0)
    ioctl(channel->theirs, TIOCSWINSZ, &size);
  return true;
}

static Channel open_channel(int stream, bool mimic) {
  Channel channel = {.stream = stream};
  if (!(mimic && isatty(stream) && open_terminal(&channel))) {
    int ends[2] = {-1, -1};
    if (pipe2(ends, O_CLOEXEC) != 0)
      abort();
    channel = (Channel){stream, ends[0], ends[1]};
  }
  fcntl(channel.ours, F_SETFL, O_NONBLOCK);
  return channel;
}

static bool streams_are_one_file(void) {
  struct stat out, error;
  return fstat(STREAM_OUT, &out) == 0 && fstat(STREAM_ERROR, &error) == 0 && out.st_dev == error.st_dev &&
         out.st_ino == error.st_ino;
}

static bool read_channel(Channel *channel, const Spawn *spawn) {
  char bytes[1 << 16];
  ssize_t size = channel->ours < 0 ? 0 : read(channel->ours, bytes, sizeof bytes);
  if (size > 0) {
    spawn->receive(spawn->receiver, channel->stream, (Span){bytes, (size_t)size});
  } else if (channel->ours >= 0 && (size == 0 || (errno != EAGAIN && errno != EINTR))) {
    close(channel->ours);
    channel->ours = -1;
  }
  return size > 0;
}

static void report_cannot_run(const Spawn *spawn) {
  dprintf(STREAM_ERROR, "nvcc-compat: error: cannot run %s: %s\n", spawn->argv.items[0], strerror(errno));
}

static _Noreturn void become_child(const Spawn *spawn, char *const *words, const Channel *channels, size_t count,
                                   const sigset_t *mask) {
  prctl(PR_SET_PDEATHSIG, SIGTERM); /* even SIGKILL for us stops the compiler */
  for (size_t i = 0; i < COUNT(stop_signals); i++)
    handle(stop_signals[i], SIG_DFL, 0);
  if (spawn->input_file)
    dup2(open(spawn->input_file, O_RDONLY | O_CLOEXEC), 0);
  if (count) {
    dup2(channels[0].theirs, STREAM_ERROR);
    dup2(channels[count - 1].theirs, STREAM_OUT);
  }
  sigprocmask(SIG_SETMASK, mask, NULL);
  execvp(path_for(spawn->argv), words);
  report_cannot_run(spawn);
  _exit(CANNOT_START);
}

/* vfork saves a tenth of what we add to a call. posix_spawn would too, but cannot tie the child's life to ours. */
static pid_t start_child(const Spawn *spawn, const Channel *channels, size_t count, const sigset_t *mask) {
  char *const *words = words_for(spawn->argv);
  pid_t child = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
  if (child < 0)
    report_cannot_run(spawn);
  if (child == 0)
    become_child(spawn, words, channels, count, mask); /* NOLINT(clang-analyzer-unix.Vfork): it sets up and execs */
  return child;
}

/* Signals are blocked except inside ppoll, so that none is lost between the check and the wait. */
static int wait_and_read(pid_t child, Channel *channels, size_t count, const Spawn *spawn, sigset_t mask) {
  int status = 0;
  sigdelset(&mask, SIGCHLD);
  while (waitpid(child, &status, WNOHANG) == 0) {
    struct pollfd waits[2];
    for (size_t i = 0; i < count; i++)
      waits[i] = (struct pollfd){.fd = channels[i].ours, .events = POLLIN};
    if (ppoll(waits, count, NULL, &mask) > 0)
      for (size_t i = 0; i < count; i++)
        if (waits[i].revents)
          read_channel(&channels[i], spawn);
  }
  return status;
}

ExitStatus os_run(const Spawn *spawn) {
  Channel channels[2];
  size_t count = 0;
  if (spawn->receive) {
    channels[count++] = open_channel(STREAM_ERROR, spawn->mimic_streams);
    if (!(spawn->mimic_streams && streams_are_one_file()))
      channels[count++] = open_channel(STREAM_OUT, spawn->mimic_streams);
  }
  sigset_t blocked, before;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGCHLD);
  for (size_t i = 0; i < COUNT(stop_signals); i++)
    sigaddset(&blocked, stop_signals[i]);
  handle(SIGCHLD, on_wake, SA_RESTART);
  fflush(NULL);
  sigprocmask(SIG_BLOCK, &blocked, &before);
  pid_t child = stop_signal ? -1 : start_child(spawn, channels, count, &before);
  for (size_t i = 0; i < count; i++)
    close(channels[i].theirs);

  ExitStatus result = {CANNOT_START, stop_signal};
  if (child > 0) {
    running_child = child;
    int status = wait_and_read(child, channels, count, spawn, before);
    running_child = 0;
    result = WIFSIGNALED(status) ? (ExitStatus){1, WTERMSIG(status)} : (ExitStatus){WEXITSTATUS(status), 0};
  }
  sigprocmask(SIG_SETMASK, &before, NULL);
  for (size_t i = 0; i < count; i++) {
    /* Bounded, as an orphan may go on writing. */
    for (int reads = 0; reads < LATE_READS && read_channel(&channels[i], spawn); reads++)
      continue;
    if (channels[i].ours >= 0)
      close(channels[i].ours);
  }
  return result;
}
