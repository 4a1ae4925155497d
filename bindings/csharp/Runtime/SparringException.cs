using System;

namespace Sparring
{
    /// <summary>Why a call was refused. It has changed nothing.</summary>
    public sealed class SparringException : Exception
    {
        internal SparringException(Status status, string message) : base(message) { Status = status; }

        /// <summary>What a program can tell errors apart by.</summary>
        public Status Status { get; }
    }
}
